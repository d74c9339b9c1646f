//! The frontier DP: an exact search over all paths at once.
//!
//! A sweep passes the junctions one at a time and decides which of their corridors the path uses.
//! The *frontier* is the set of corridors between the junctions behind it and those ahead. What
//! lies behind matters only through the steps that it used and how its loose ends pair up, so all
//! partial solutions that agree on those are one state.
//!
//! ```text
//!   S---+   +-------+   .        behind: three pieces of path, 12 steps
//!       |   |       |
//!   .   +   +   .   +   D
//!  ~~~~~|~~~|~~~~~~~|~~~|~~~     the frontier:  -  end  a  -  a  end
//!   .   ?   ?   .   ?   ?
//!                                ahead: join `end` to `a`, and the other `a` to `end`
//! ```
//!
//! | file | job |
//! | --- | --- |
//! | `order` | looks for an order of the junctions that keeps the frontier narrow |
//! | `stages` | works out what each junction does to the frontier |
//! | `bound` | tabulates the most steps that can still follow, to drop hopeless states |
//! | `state` | the pairing of the loose ends |
//! | `state_set` | the states after one junction, each of them once |
//! | `expand` | carries a state across one junction |
//! | `beam` | one sweep that keeps only the best states |
//!
//! The beam is widened sweep by sweep, and tried from both sides of the maze.
//! YES may come from any sweep, NO only from one that dropped nothing.

mod beam;
mod bound;
mod expand;
mod order;
mod stages;
mod state;
mod state_set;

use self::beam::{Beam, SweepResult};
use self::bound::Bound;
use self::order::Order;
use self::stages::Stage;
pub use self::state_set::Goal;
use super::floor::Vertex;
use super::junctions::Junctions;
use crate::support::deadline::{Deadline, Limit};
use crate::support::memory;

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 4;
/// Carrying a state across one junction costs about as much as this many entries of the table.
const TABLE_ENTRIES_PER_STATE: usize = 60;
/// The bytes per junction of the graph, the order, the stages and the lists of tables and trails.
const BYTES_PER_JUNCTION: usize = 280;

pub struct Sweep<'a> {
    graph: &'a Junctions<'a>,
    order: Order,
    /// The bytes that are left for states.
    room: usize,
    /// The stages of `order` and their bound, once they are needed.
    tables: Option<(Vec<Stage>, Bound)>,
}

impl<'a> Sweep<'a> {
    /// Plans a sweep within `room` bytes, unless the maze is too wide for that.
    pub fn plan(
        graph: &'a Junctions,
        room: usize,
        deadline: &mut Deadline,
    ) -> Result<Option<Self>, Limit> {
        let Some(room) = room.checked_sub(BYTES_PER_JUNCTION * graph.len()) else {
            return Ok(None);
        };
        let order = order::narrow(graph, room / 4 * 3, deadline)?;
        Ok(order.map(|order| Self { graph, room: room - order.cost, order, tables: None }))
    }

    /// The size of the bound's table, which is most of the cost of an easy sweep.
    pub fn table_entries(&self) -> usize {
        self.order.cost
    }

    /// A path of at least or exactly `steps` steps, or `None` if there is none.
    pub fn find_path(
        &mut self,
        goal: Goal,
        steps: u32,
        deadline: &mut Deadline,
    ) -> Result<Option<Vec<Vertex>>, Limit> {
        let mut width = FIRST_WIDTH;
        loop {
            let mut result = self.sweep(goal, steps, width, deadline)?;
            let sweep_cost = width.saturating_mul(self.graph.len() * TABLE_ENTRIES_PER_STATE);
            if matches!(result, SweepResult::TooNarrow) && sweep_cost >= self.table_entries() {
                self.turn_around();
                result = self.sweep(goal, steps, width, deadline)?;
            }
            match result {
                SweepResult::Found(corridors) => return Ok(Some(self.graph.path(&corridors))),
                SweepResult::Refuted => return Ok(None),
                SweepResult::TooNarrow => width *= WIDENING,
            }
        }
    }

    /// Reverses the sweep. The bound is often too high in just one corner of the maze, and a sweep
    /// that gets there early drops hopeless states that the opposite sweep would carry to the end.
    fn turn_around(&mut self) {
        self.order.junctions.reverse();
        self.tables = None;
    }

    fn sweep(
        &mut self,
        goal: Goal,
        target: u32,
        width: usize,
        deadline: &mut Deadline,
    ) -> Result<SweepResult, Limit> {
        let (stages, bound) = match &mut self.tables {
            Some(tables) => tables,
            none => {
                deadline.enter("tabulating the bound");
                memory::ensure_available(
                    self.order.table_bytes() + BYTES_PER_JUNCTION * self.graph.len(),
                )?;
                let stages = stages::plan(self.graph, &self.order.junctions, deadline)?;
                let bound = Bound::tabulate(&stages, deadline)?;
                none.insert((stages, bound))
            }
        };
        deadline.enter("sweeping the frontier");
        Beam { stages, bound, goal, target, room: self.room }.sweep(width, deadline)
    }
}
