//! What a check has to say of a solution beside its verdict.

use serde::Serialize;

/// Where to look: a mistake, a line, or both.
#[derive(Clone)]
pub struct Lead {
    pub mistake: Option<&'static str>,
    pub line: Option<usize>,
    /// What happened, and how to mend it.
    pub text: String,
}

/// A fact that was seen. It never changes the verdict.
#[derive(Clone, Serialize)]
pub struct Note {
    pub name: &'static str,
    pub text: String,
    pub line: Option<usize>,
    /// The file on which it was seen, if it rests on one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

impl Lead {
    pub fn named(mistake: &'static str, line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: Some(mistake), line, text: text.into() }
    }

    pub fn unnamed(line: Option<usize>, text: impl Into<String>) -> Self {
        Self { mistake: None, line, text: text.into() }
    }
}

impl Note {
    pub fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into(), line: None, input: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub fn on(self, input: &str) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }
}
