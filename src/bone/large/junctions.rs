//! The maze as a graph of junctions. A path that enters a corridor follows it to its end, so a
//! corridor of any length is a single edge.

use super::floor::{Direction, Floor, Vertex, opposite};
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Cell;
use crate::support::memory;

/// The most bytes that the graph takes for a junction and its four corridors.
const BYTES_PER_JUNCTION: usize = 64;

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
    vertices: Vec<Vertex>,
    /// Junction `j` owns `corridors[first_corridor[j]..first_corridor[j + 1]]`.
    first_corridor: Vec<u32>,
    corridors: Vec<Corridor>,
}

impl<'a> Junctions<'a> {
    /// Every open vertex must lie on some path from the start to the door.
    pub fn new(floor: &'a Floor, deadline: &mut Deadline) -> Result<Self, Limit> {
        let all = (0..floor.vertices() as Vertex).filter(|&vertex| is_junction(floor, vertex));
        let count = all.clone().count();
        memory::ensure_available(
            size_of::<Junction>() * floor.vertices() + BYTES_PER_JUNCTION * count,
        )?;
        let mut number = vec![0; floor.vertices()];
        let mut vertices = Vec::new();
        for vertex in all {
            number[vertex as usize] = vertices.len() as Junction;
            vertices.push(vertex);
        }
        let mut first_corridor = vec![0];
        let mut corridors = Vec::with_capacity(4 * count);
        for &vertex in &vertices {
            for direction in (0..4).filter(|&way| floor.is_open(floor.around(vertex)[way])) {
                let walked = (1..).zip(walk(floor, vertex, direction)).last();
                let (steps, (end, _)) = walked.expect("a walk has a first step");
                corridors.push(Corridor {
                    to: number[end as usize],
                    steps,
                    direction: direction as u8,
                });
                deadline.spend(steps as usize)?;
            }
            first_corridor.push(corridors.len() as u32);
        }
        Ok(Self { floor, vertices, first_corridor, corridors })
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn cell(&self, junction: Junction) -> Cell {
        self.floor.cell(self.vertices[junction as usize])
    }

    /// The start and the door.
    pub fn ends(&self) -> [Junction; 2] {
        let number =
            |end: Vertex| self.vertices.partition_point(|&vertex| vertex < end) as Junction;
        [self.floor.start, self.floor.door].map(number)
    }

    /// Whether it is the start or the door.
    pub fn is_end(&self, junction: Junction) -> bool {
        self.floor.is_end(self.vertices[junction as usize])
    }

    pub fn corridors(&self, junction: Junction) -> &[Corridor] {
        let first = &self.first_corridor[junction as usize..];
        &self.corridors[first[0] as usize..first[1] as usize]
    }

    /// Joins corridors, given in any order and from either end, into the path that they form.
    pub fn path(&self, corridors: &[(Junction, Direction)]) -> Vec<Vertex> {
        let mut ways_out = vec![0u8; self.floor.vertices()];
        for &(junction, direction) in corridors {
            let mut vertex = self.vertices[junction as usize];
            for (next, direction) in walk(self.floor, vertex, direction) {
                ways_out[vertex as usize] |= 1 << direction;
                ways_out[next as usize] |= 1 << opposite(direction);
                vertex = next;
            }
        }
        let mut vertex = self.floor.start;
        let mut path = vec![vertex];
        while vertex != self.floor.door {
            let direction = ways_out[vertex as usize].trailing_zeros() as Direction;
            vertex = self.floor.around(vertex)[direction];
            ways_out[vertex as usize] &= !(1 << opposite(direction));
            path.push(vertex);
        }
        path
    }
}

fn is_junction(floor: &Floor, vertex: Vertex) -> bool {
    floor.is_open(vertex) && (floor.is_end(vertex) || floor.neighbours(vertex).count() != 2)
}

/// The vertices of a corridor up to the next junction, each with the direction of the step onto it.
fn walk(
    floor: &Floor,
    from: Vertex,
    first: Direction,
) -> impl Iterator<Item = (Vertex, Direction)> {
    std::iter::successors(Some((floor.around(from)[first], first)), |&(vertex, came): &(_, _)| {
        let mut ways = floor.around(vertex).into_iter().zip(0..);
        let onward = ways.find(|&(next, way)| way != opposite(came) && floor.is_open(next))?;
        if is_junction(floor, vertex) { None } else { Some(onward) }
    })
}
