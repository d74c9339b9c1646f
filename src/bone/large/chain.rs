//! Keeps the chain of biconnected blocks between the start and the door.
//!
//! Blocks meet in single cells, and a path crosses such a cell once at most. So it runs through
//! one fixed chain of blocks, and could never come back from any other.
//!
//! ```text
//!   S . . X X X        a a a X X X       a, b: the chain, joined by the corridor +
//!   . . . . . .   ->   a a a + b b       -: a side room, dropped
//!   X . X X . D        X - X X b b
//! ```

use super::floor::{Direction, Floor, Vertex};
use crate::support::deadline::{Deadline, Limit};

/// Drops every cell outside the chain, and returns a number of steps that no path exceeds.
/// The door must be reachable.
pub fn cut(floor: &mut Floor, deadline: &mut Deadline) -> Result<u32, Limit> {
    let tree = Tree::search(floor, deadline)?;
    let block = tree.blocks(floor);

    // A block is named after its first vertex. It is entered from that vertex's parent.
    let mut link_of = vec![None; floor.vertices()];
    let mut links: Vec<Link> = Vec::new();
    let mut exit = floor.door;
    while exit != floor.start {
        deadline.spend(1)?;
        let first = block[exit as usize] as usize;
        let entry = tree.parent[first];
        link_of[first] = Some(links.len() as u32);
        links.push(Link::new(floor.colour(entry), floor.colour(exit)));
        exit = entry;
    }
    let link_at = |vertex: usize| link_of[block[vertex] as usize];
    for &vertex in &tree.vertices_in_order {
        deadline.spend(1)?;
        if let Some(link) = link_at(vertex as usize) {
            links[link as usize].cells[floor.colour(vertex)] += 1;
        }
    }
    let start = floor.start as usize;
    floor.retain(|vertex| vertex == start || link_at(vertex).is_some());
    Ok(links.iter().map(Link::most_steps).sum())
}

/// One block of the chain.
struct Link {
    /// The number of cells of each colour, not counting the cell by which the block is entered.
    cells: [u32; 2],
    entry_colour: u8,
    exit_colour: u8,
}

impl Link {
    fn new(entry_colour: usize, exit_colour: usize) -> Self {
        Self { cells: [0, 0], entry_colour: entry_colour as u8, exit_colour: exit_colour as u8 }
    }

    /// The most steps that a path can take in this block. Its cells alternate in colour, so the
    /// scarcer colour is the limit.
    fn most_steps(&self) -> u32 {
        let entry_colour = usize::from(self.entry_colour);
        let same = self.cells[entry_colour];
        let other = self.cells[1 - entry_colour];
        if self.entry_colour == self.exit_colour {
            2 * same.min(other)
        } else {
            2 * other.min(same + 1) - 1
        }
    }
}

/// A depth-first tree from the start, with Tarjan's numbers.
struct Tree {
    vertices_in_order: Vec<Vertex>,
    parent: Vec<Vertex>,
    /// When a vertex was first seen, counted from 1.
    seen: Vec<u32>,
    /// The earliest `seen` next to any vertex of the subtree.
    low: Vec<u32>,
}

impl Tree {
    fn search(floor: &Floor, deadline: &mut Deadline) -> Result<Self, Limit> {
        let zeros = || vec![0; floor.vertices()];
        let mut parent = zeros();
        let mut seen = zeros();
        let mut low = zeros();
        let mut vertices_in_order = vec![floor.start];
        seen[floor.start as usize] = 1;
        low[floor.start as usize] = 1;
        // The parents lead back up, so the stack only holds the direction that each vertex tries next.
        let mut stack: Vec<u8> = vec![0];
        let mut vertex = floor.start as usize;
        while let Some(direction) = stack.pop() {
            deadline.spend(1)?;
            let Some(&next) = floor.around(vertex as Vertex).get(Direction::from(direction)) else {
                let above = parent[vertex] as usize;
                low[above] = low[above].min(low[vertex]);
                vertex = above;
                continue;
            };
            stack.push(direction + 1);
            if seen[next as usize] != 0 {
                low[vertex] = low[vertex].min(seen[next as usize]);
            } else if floor.is_open(next) {
                vertices_in_order.push(next);
                parent[next as usize] = vertex as Vertex;
                vertex = next as usize;
                seen[vertex] = vertices_in_order.len() as u32;
                low[vertex] = seen[vertex];
                stack.push(0);
            }
        }
        Ok(Self { vertices_in_order, parent, seen, low })
    }

    /// For each vertex but the start, the first vertex of the block that holds the edge to its parent.
    fn blocks(&self, floor: &Floor) -> Vec<Vertex> {
        let mut block = vec![0; floor.vertices()];
        for &vertex in &self.vertices_in_order[1..] {
            let parent = self.parent[vertex as usize] as usize;
            let has_no_way_round = self.low[vertex as usize] >= self.seen[parent];
            block[vertex as usize] = if has_no_way_round { vertex } else { block[parent] };
        }
        block
    }
}
