//! A path from the start to the door, and the detours that can be swapped into it.
//!
//! ```text
//!   a > > > b          a . . . b
//!   . . X . .    ->    v . X . ^        4 steps become 8
//!   . . . . .          > > > > ^
//! ```
//!
//! From a cell of the path, a breadth-first search through unused cells finds the ways back to the
//! path a little further on.

use super::floor::{Floor, Vertex};

/// The successor of a vertex that is not on the path. Vertex 0 is a wall of the border.
const UNUSED: Vertex = 0;

/// A vertex that the breadth-first search has reached.
#[derive(Clone, Copy)]
struct Visit {
    vertex: Vertex,
    steps: u32,
    /// The position in the queue of the visit before.
    previous: u32,
}

/// A way around a piece of the path. It is valid only until the next search.
#[derive(Clone, Copy)]
pub struct Detour {
    last: Visit,
    rejoin: Vertex,
    /// The length of the path with this detour in it.
    pub length: u32,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The search that set this mark.
    search: u32,
    /// For a vertex on the path, how many steps it lies ahead.
    ahead: u32,
}

pub struct Route<'a> {
    floor: &'a Floor,
    /// The path as a linked list. The door is its own successor.
    successor: Vec<Vertex>,
    length: u32,
    search: u32,
    marks: Vec<Mark>,
    queue: Vec<Visit>,
}

impl<'a> Route<'a> {
    pub fn new(floor: &'a Floor, path: &[Vertex]) -> Self {
        let successor = vec![UNUSED; floor.vertices()];
        let marks = vec![Mark::default(); floor.vertices()];
        let mut route = Self { floor, successor, length: 0, search: 0, marks, queue: Vec::new() };
        route.set(path);
        route
    }

    pub fn set(&mut self, path: &[Vertex]) {
        self.successor.fill(UNUSED);
        for step in path.windows(2) {
            self.successor[step[0] as usize] = step[1];
        }
        self.successor[self.floor.door as usize] = self.floor.door;
        self.length = path.len() as u32 - 1;
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// The rest of the path, `vertex` included.
    pub fn onward_from(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(vertex), |&vertex| {
            (vertex != self.floor.door).then(|| self.successor[vertex as usize])
        })
    }

    /// Whether every neighbour of `vertex` is on the path, so that only a shortcut can leave it.
    pub fn is_hemmed_in(&self, vertex: Vertex) -> bool {
        self.floor.neighbours(vertex).all(|next| self.is_on_path(next))
    }

    /// Offers the detours from `origin` within about `reach` cells, nearest first, until
    /// `is_last` says to stop. Returns the cost of the search.
    pub fn search(
        &mut self,
        origin: Vertex,
        reach: usize,
        mut is_last: impl FnMut(Detour) -> bool,
    ) -> usize {
        let marked = self.mark_path_ahead(origin, reach);
        self.queue.clear();
        self.queue.push(Visit { vertex: origin, steps: 0, previous: 0 });
        for position in 0..reach {
            let Some(&last) = self.queue.get(position) else { break };
            for next in self.floor.neighbours(last.vertex) {
                let mark = self.marks[next as usize];
                let is_marked = mark.search == self.search;
                let steps = last.steps + 1;
                if !self.is_on_path(next) && !is_marked {
                    self.marks[next as usize].search = self.search;
                    self.queue.push(Visit { vertex: next, steps, previous: position as u32 });
                } else if self.is_on_path(next) && is_marked && steps + mark.ahead > 2 {
                    let length = self.length + steps - mark.ahead;
                    if is_last(Detour { last, rejoin: next, length }) {
                        return marked + position;
                    }
                }
            }
        }
        marked + self.queue.len()
    }

    pub fn take(&mut self, origin: Vertex, detour: Detour) {
        let mut vertex = origin;
        while vertex != detour.rejoin {
            vertex = std::mem::replace(&mut self.successor[vertex as usize], UNUSED);
        }
        let mut visit = detour.last;
        while vertex != origin {
            self.successor[visit.vertex as usize] = vertex;
            vertex = visit.vertex;
            visit = self.queue[visit.previous as usize];
        }
        self.length = detour.length;
    }

    fn is_on_path(&self, vertex: Vertex) -> bool {
        self.successor[vertex as usize] != UNUSED
    }

    /// Begins a search by marking up to `reach` vertices after `origin`, and counts them.
    fn mark_path_ahead(&mut self, origin: Vertex, reach: usize) -> usize {
        if self.search == u32::MAX {
            self.marks.fill(Mark::default());
            self.search = 0;
        }
        self.search += 1;
        let mut vertex = origin;
        let mut ahead = 0;
        while vertex != self.floor.door && ahead < reach {
            vertex = self.successor[vertex as usize];
            ahead += 1;
            self.marks[vertex as usize] = Mark { search: self.search, ahead: ahead as u32 };
        }
        ahead
    }
}
