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
//! | `junctions` | shrinks each corridor to one weighted edge |
//! | `order` | looks for an order of the junctions that keeps the frontier narrow |
//! | `stages` | works out what each junction does to the frontier |
//! | `bound` | tabulates the most steps that can still follow, to drop hopeless states |
//! | `state` | the pairing of the loose ends |
//! | `layer` | the states after one junction, each of them once |
//! | `beam` | one sweep that keeps only the best states |
//!
//! The beam is widened round by round. YES may come from any round, NO only from one that
//! dropped nothing.

mod beam;
mod bound;
mod junctions;
mod layer;
mod order;
mod stages;
mod state;

use self::beam::Round;
use self::bound::Bound;
use self::junctions::Junctions;
use self::stages::Stage;
use super::floor::{Floor, Spot};
use crate::watch::{Limit, Watch};

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 8;
/// What the graph, the order, the stages and the lists of tables and trails take for a junction.
const BYTES_PER_JUNCTION: usize = 280;

pub struct Sweep<'a> {
    junctions: Junctions<'a>,
    stages: Vec<Stage>,
    table_entries: usize,
    /// The bytes that are left for states.
    room: usize,
}

impl<'a> Sweep<'a> {
    /// Plans a sweep within `room` bytes, unless the maze is too wide for that. Every open spot
    /// must lie on some path from the start to the door.
    pub fn plan(floor: &'a Floor, room: usize, watch: &mut Watch) -> Result<Option<Self>, Limit> {
        watch.enter("planning a sweep");
        let junctions = Junctions::new(floor, watch)?;
        let Some(room) = room.checked_sub(BYTES_PER_JUNCTION * junctions.len()) else {
            return Ok(None);
        };
        let Some(order) = order::narrow(&junctions, room / 8 * 7, watch)? else { return Ok(None) };
        let stages = stages::plan(&junctions, &order.junctions, watch)?;
        Ok(Some(Self { junctions, stages, table_entries: order.cost, room: room - order.cost }))
    }

    /// The size of the bound's table, which is most of the cost of an easy sweep.
    pub fn table_entries(&self) -> usize {
        self.table_entries
    }

    /// A path of exactly `steps` steps, or `None` if there is none.
    pub fn find_path(self, steps: u32, watch: &mut Watch) -> Result<Option<Vec<Spot>>, Limit> {
        watch.enter("tabulating the bound");
        let bound = Bound::tabulate(&self.stages, watch)?;
        watch.enter("sweeping the frontier");
        let mut width = FIRST_WIDTH;
        loop {
            match beam::sweep(&self.stages, &bound, steps, width, self.room, watch)? {
                Round::Found(corridors) => return Ok(Some(self.junctions.path(&corridors))),
                Round::Refuted => return Ok(None),
                Round::TooNarrow => width *= WIDENING,
            }
        }
    }
}
