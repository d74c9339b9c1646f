//! All that is needed to start one program.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use super::limits::Limits;
use super::rights::Rights;

/// What is to run, and under which terms.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    /// The program and its arguments.
    pub command_line: Vec<OsString>,
    /// Its whole environment. If a name appears twice, the later value is used.
    pub variables: Vec<(OsString, OsString)>,
    /// Its own folder, whose size is watched.
    pub folder: Option<OsString>,
    /// With `None`, it starts in the user's current folder.
    pub start_folder: Option<OsString>,
    pub limits: Limits,
    /// With `None`, it is not confined and has all of the user's rights.
    pub rights: Option<Rights>,
}

impl Launch {
    pub fn program(&self) -> &Path {
        Path::new(&self.command_line[0])
    }

    pub fn command(&self, input: impl Into<Stdio>) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.command_line[1..]).env_clear().envs(self.variables.iter().cloned());
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.start_folder {
            command.current_dir(folder);
        }
        command
    }
}
