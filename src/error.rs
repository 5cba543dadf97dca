//! The one error type. A verdict is never an error.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::{fmt, io};

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is out of range, or does not agree with another.
    InvalidArgument,
    /// One of [`limits`](crate::limits) was passed.
    Limit,
    /// A file's content cannot be read.
    Parse,
    /// The operating system could not read or write a file.
    Io,
    /// The format cannot hold this puzzle, or the file holds a kind that we do not solve.
    Unsupported,
    /// The request has no answer, such as the picture of a puzzle without a solution.
    Impossible,
    /// A time limit, work limit or cancellation came before the answer.
    Stopped,
    /// An image was read, but a scan found no puzzle in it.
    NoPuzzle,
}

/// What a caller can do about an error or a warning. The message ends with this advice in plain
/// words, and each front end adds its own flag or argument for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Name the format to read.
    NameFormat,
    /// Name `text` as the format to read.
    NameTextFormat,
    /// Name the format to write.
    NameOutputFormat,
    /// Pick one of several puzzles by its index.
    PickIndex,
    /// Import the file as an ordinary image, with a size and a number of colours.
    ImportImage,
    /// Swap the rows and the columns.
    Transpose,
    /// Import the image at the size of its pixel art.
    AutoSize,
}

named!(Remedy, "remedy":
    NameFormat = "name_format", NameTextFormat = "name_text_format",
    NameOutputFormat = "name_output_format", PickIndex = "pick_index",
    ImportImage = "import_image", Transpose = "transpose", AutoSize = "auto_size");

/// An [`io::Error`] that can be cloned and compared, as [`Error`] can.
#[derive(Clone, Debug)]
struct SharedIo(Arc<io::Error>);

impl PartialEq for SharedIo {
    fn eq(&self, other: &Self) -> bool {
        (self.0.kind(), self.0.raw_os_error()) == (other.0.kind(), other.0.raw_os_error())
    }
}

impl Eq for SharedIo {}

// It is never changed, so a panic cannot leave it half changed.
impl UnwindSafe for SharedIo {}
impl RefUnwindSafe for SharedIo {}

/// A failure with its cause and, for files, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` is hardly larger than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: String,
    file: Option<String>,
    line: Option<usize>,
    remedy: Option<Remedy>,
    io: Option<SharedIo>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self(Box::new(Details { kind, cause, file: None, line: None, remedy: None, io: None }))
    }

    #[cold]
    pub(crate) fn io(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, cause.to_string());
        error.0.io = Some(SharedIo(Arc::new(cause)));
        error
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, cause)
    }

    /// Puts `opening` before the cause.
    pub(crate) fn prefixed(mut self, opening: &str) -> Self {
        self.0.cause.insert_str(0, opening);
        self
    }

    /// Names the line, unless a deeper call already has.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Names the file, unless a deeper call already has.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the file at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What the caller can do about it, besides mending the input.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// What the operating system said, under [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref().map(|shared| &*shared.0)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.0.file {
            write!(f, "{file}: ")?;
        }
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::io(cause)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.io_error()?)
    }
}
