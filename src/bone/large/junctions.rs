//! The maze as a graph of junctions. A path that enters a corridor follows it to its end, so a
//! corridor of any length is a single edge.

use super::floor::{Direction, Floor, Spot, opposite};
use crate::grid::Cell;
use crate::watch::{Limit, Watch};

/// A junction's number, in reading order.
pub type Junction = u32;

#[derive(Clone, Copy)]
pub struct Corridor {
    pub to: Junction,
    pub steps: u32,
    /// The direction in which it leaves its junction.
    pub direction: u8,
}

/// The start, the door, and the cells with three or four open neighbours.
pub struct Junctions<'a> {
    floor: &'a Floor,
    spots: Vec<Spot>,
    /// Junction `j` owns `corridors[first_corridor[j]..first_corridor[j + 1]]`.
    first_corridor: Vec<u32>,
    corridors: Vec<Corridor>,
}

impl<'a> Junctions<'a> {
    /// Every open spot must lie on some path from the start to the door.
    pub fn new(floor: &'a Floor, watch: &mut Watch) -> Result<Self, Limit> {
        let mut number = vec![0; floor.spots()];
        let mut spots = Vec::new();
        for spot in (0..floor.spots() as Spot).filter(|&spot| is_junction(floor, spot)) {
            number[spot as usize] = spots.len() as Junction;
            spots.push(spot);
        }
        let (mut first_corridor, mut corridors) = (vec![0], Vec::new());
        for &spot in &spots {
            for direction in (0..4).filter(|&way| floor.is_open(floor.around(spot)[way])) {
                let walked = (1..).zip(walk(floor, spot, direction)).last();
                let (steps, (end, _)) = walked.expect("a walk has a first step");
                corridors.push(Corridor {
                    to: number[end as usize],
                    steps,
                    direction: direction as u8,
                });
                watch.spend(steps as usize)?;
            }
            first_corridor.push(corridors.len() as u32);
        }
        Ok(Self { floor, spots, first_corridor, corridors })
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn cell(&self, junction: Junction) -> Cell {
        self.floor.cell(self.spots[junction as usize])
    }

    /// The start and the door.
    pub fn ends(&self) -> [Junction; 2] {
        let number = |end: Spot| self.spots.partition_point(|&spot| spot < end) as Junction;
        [self.floor.start, self.floor.door].map(number)
    }

    /// Whether it is the start or the door.
    pub fn is_end(&self, junction: Junction) -> bool {
        self.floor.is_end(self.spots[junction as usize])
    }

    pub fn corridors(&self, junction: Junction) -> &[Corridor] {
        let first = &self.first_corridor[junction as usize..];
        &self.corridors[first[0] as usize..first[1] as usize]
    }

    /// Threads corridors, given in any order and from either end, into the path that they form.
    pub fn path(&self, corridors: &[(Junction, Direction)]) -> Vec<Spot> {
        let mut ways_out = vec![0u8; self.floor.spots()];
        for &(junction, direction) in corridors {
            let mut spot = self.spots[junction as usize];
            for (next, direction) in walk(self.floor, spot, direction) {
                ways_out[spot as usize] |= 1 << direction;
                ways_out[next as usize] |= 1 << opposite(direction);
                spot = next;
            }
        }
        let mut spot = self.floor.start;
        let mut path = vec![spot];
        while spot != self.floor.door {
            let direction = ways_out[spot as usize].trailing_zeros() as Direction;
            spot = self.floor.around(spot)[direction];
            ways_out[spot as usize] &= !(1 << opposite(direction));
            path.push(spot);
        }
        path
    }
}

fn is_junction(floor: &Floor, spot: Spot) -> bool {
    floor.is_open(spot) && (floor.is_end(spot) || floor.neighbours(spot).count() != 2)
}

/// The spots of a corridor up to the next junction, each with the direction of the step onto it.
fn walk(floor: &Floor, from: Spot, first: Direction) -> impl Iterator<Item = (Spot, Direction)> {
    std::iter::successors(Some((floor.around(from)[first], first)), |&(spot, came): &(_, _)| {
        let mut ways = floor.around(spot).into_iter().zip(0..);
        let onward = ways.find(|&(next, way)| way != opposite(came) && floor.is_open(next));
        onward.filter(|_| !is_junction(floor, spot))
    })
}
