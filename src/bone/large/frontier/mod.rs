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
//! | `layer` | the states after one junction, each of them once |
//! | `expand` | carries a state across one junction |
//! | `beam` | one sweep that keeps only the best states |
//!
//! The beam is widened round by round. YES may come from any round, NO only from one that
//! dropped nothing.

mod beam;
mod bound;
mod expand;
mod layer;
mod order;
mod stages;
mod state;

use self::beam::{Beam, Round};
use self::bound::Bound;
pub use self::layer::Goal;
use self::stages::Stage;
use super::floor::Spot;
use super::junctions::Junctions;
use crate::watch::{Limit, Watch};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 8;
/// What the graph, the order, the stages and the lists of tables and trails take for a junction.
const BYTES_PER_JUNCTION: usize = 280;

/// An affordable order in which to sweep.
pub struct Plan<'a> {
    graph: &'a Junctions<'a>,
    stages: Vec<Stage>,
    table_entries: usize,
    /// The bytes that are left for states.
    room: usize,
}

impl<'a> Plan<'a> {
    /// Plans a sweep within `room` bytes, unless the maze is too wide for that.
    pub fn new(
        graph: &'a Junctions,
        room: usize,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Limit> {
        let Some(room) = room.checked_sub(BYTES_PER_JUNCTION * graph.len()) else {
            return Ok(None);
        };
        let Some(order) = order::narrow(graph, room / 4 * 3, watch)? else { return Ok(None) };
        let stages = stages::plan(graph, &order.junctions, watch)?;
        Ok(Some(Self { graph, stages, table_entries: order.cost, room: room - order.cost }))
    }

    /// The size of the bound's table, which is most of the cost of an easy sweep.
    pub fn table_entries(&self) -> usize {
        self.table_entries
    }

    pub fn tabulate(self, watch: &mut Watch) -> Result<Sweep<'a>, Limit> {
        watch.enter("tabulating the bound");
        Ok(Sweep { bound: Bound::tabulate(&self.stages, watch)?, plan: self })
    }
}

pub struct Sweep<'a> {
    plan: Plan<'a>,
    bound: Bound,
}

impl Sweep<'_> {
    /// A path of at least or exactly `steps` steps, or `None` if there is none.
    pub fn find_path(
        &self,
        goal: Goal,
        steps: u32,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Spot>>, Limit> {
        watch.enter("sweeping the frontier");
        let Plan { graph, ref stages, room, .. } = self.plan;
        let beam = Beam { stages, bound: &self.bound, goal, target: steps, room };
        let mut width = FIRST_WIDTH;
        loop {
            match beam.sweep(width, watch)? {
                Round::Found(corridors) => return Ok(Some(graph.path(&corridors))),
                Round::Refuted => return Ok(None),
                Round::TooNarrow => width *= WIDENING,
            }
        }
    }
}
