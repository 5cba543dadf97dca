//! Standard output, standard error and the progress bar. Nothing here panics on a failed write.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use nonorow::{Progress, printable};

use crate::exit::{Exit, Failure, Result};

/// Quick work shows no progress.
const PROGRESS_AFTER: Duration = Duration::from_millis(400);

static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// Writes one whole result in one piece, so that a reader has it before the next is worked on.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    let shares_screen = BAR.get().is_some() && out.is_terminal();
    let mut write = || out.write_all(bytes.as_ref()).and_then(|()| out.flush());
    let written = if shares_screen { above_progress(write) } else { write() };
    written.map_err(|cause| Failure {
        exit: if cause.kind() == io::ErrorKind::BrokenPipe {
            Exit::ClosedPipe
        } else {
            Exit::Error
        },
        message: format!("cannot write to standard output: {cause}"),
    })
}

/// Writes one line to standard error.
pub fn tell(message: &str) {
    let line = format!("nonorow: {}\n", printable(message));
    // There is nowhere left to report a failure.
    let _ = above_progress(|| io::stderr().write_all(line.as_bytes()));
}

/// Draws the progress bar, which stays hidden unless standard error is a terminal.
pub fn show_progress(progress: &Progress) {
    if progress.elapsed < PROGRESS_AFTER {
        return;
    }
    let bar = BAR.get_or_init(|| {
        let style = ProgressStyle::with_template("{spinner} {elapsed} [{bar:24}] {pos}/{len}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        ProgressBar::no_length().with_style(style).with_elapsed(progress.elapsed)
    });
    bar.update(|state| {
        state.set_len(progress.total);
        state.set_pos(progress.done);
    });
}

pub fn clear_progress() {
    if let Some(bar) = BAR.get() {
        bar.finish_and_clear();
    }
}

fn above_progress<T>(write: impl FnOnce() -> T) -> T {
    match BAR.get() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
