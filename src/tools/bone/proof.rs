//! All that is found out about a maze, and its JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::bone::{Answer, Bitboard, Maze, Reason, Search, decide};
use crate::support::deadline::{Deadline, Limit};

impl Bitboard {
    /// Every T whose answer is yes, in rising order.
    pub fn times(&self) -> Vec<u64> {
        let has_path = |&steps: &u64| Search::new(self).find_path(steps).is_ok();
        (1..=self.free.count() + 1).filter(has_path).collect()
    }
}

pub struct Finding {
    pub maze: Maze,
    pub answer: Answer,
    /// For a small maze, every T whose answer is yes.
    pub times: Option<Vec<u64>>,
}

impl Finding {
    pub fn new(maze: Maze, deadline: &mut Deadline) -> Self {
        let times = if maze.is_small() { Some(Bitboard::new(&maze.grid).times()) } else { None };
        Self { answer: decide(&maze, deadline), times, maze }
    }

    pub fn word(&self) -> &'static str {
        match self.answer {
            Answer::Yes(_) => "YES",
            Answer::No(_) => "NO",
            Answer::Unknown(_) => "UNKNOWN",
        }
    }

    fn reason(&self) -> Option<&'static str> {
        match self.answer {
            Answer::Yes(_) => None,
            Answer::No(Reason::Unreachable) => Some("unreachable"),
            Answer::No(Reason::Parity) => Some("parity"),
            Answer::No(Reason::TooFar { .. }) => Some("too-far"),
            Answer::No(Reason::TooFewCells) => Some("too-few-cells"),
            Answer::No(Reason::Exhausted) => Some("exhausted"),
            Answer::Unknown(Limit::Time) => Some("time-limit"),
            Answer::Unknown(Limit::Memory | Limit::Allocation) => Some("memory-limit"),
        }
    }
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("time", &self.maze.steps)?;
        object.serialize_entry("answer", self.word())?;
        if let Some(reason) = self.reason() {
            object.serialize_entry("reason", reason)?;
        }
        match &self.answer {
            Answer::Yes(path) => object.serialize_entry("path", path)?,
            Answer::No(Reason::TooFar { shortest }) => {
                object.serialize_entry("shortest", shortest)?
            }
            _ => {}
        }
        if let Some(times) = &self.times {
            object.serialize_entry("times", times)?;
        }
        object.end()
    }
}
