//! How the program ends.

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use nonorow::{ErrorKind, Stop, printable};

use crate::wording;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An exit status. With several puzzles, the one listed later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success,
    /// The answer is no.
    No,
    /// The work stopped before the answer.
    Unsettled,
    /// Bad usage, or a file that cannot be read or written.
    Error,
    /// Nobody is reading the output any more.
    ClosedPipe,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::No => 1,
            Exit::Error => 2,
            Exit::Unsettled => 3,
            // What a shell reports for a program that SIGPIPE ended.
            Exit::ClosedPipe => 141,
        })
    }
}

/// What ends a command early.
#[derive(Debug)]
pub struct Failure {
    pub exit: Exit,
    pub message: String,
    /// The limit that ended the reading of a file.
    pub stopped_by: Option<Stop>,
}

impl Failure {
    pub fn new(exit: Exit, message: impl Into<String>) -> Self {
        Self { exit, message: message.into(), stopped_by: None }
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Exit::Error, message)
    }

    /// For a file that cannot be used.
    pub fn at(path: &Path, cause: impl Display) -> Self {
        Self::usage(cause.to_string()).in_file(path)
    }

    pub fn in_file(self, path: &Path) -> Self {
        let message = format!("{}: {}", printable(&path.to_string_lossy()), self.message);
        Self { message, ..self }
    }

    pub fn no(message: impl Into<String>) -> Self {
        Self::new(Exit::No, message)
    }

    /// For a request that cannot be met, as opposed to a question whose answer is no.
    pub fn refusal(error: nonorow::Error) -> Self {
        match error.kind() {
            ErrorKind::Impossible => Self { exit: Exit::Error, ..error.into() },
            _ => error.into(),
        }
    }
}

impl From<nonorow::Error> for Failure {
    fn from(error: nonorow::Error) -> Self {
        let exit = match error.kind() {
            ErrorKind::Impossible => Exit::No,
            ErrorKind::Stopped => Exit::Unsettled,
            _ => Exit::Error,
        };
        Self::new(exit, wording::with_flag(&error, error.remedy()))
    }
}
