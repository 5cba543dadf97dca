//! Standard output, standard error and the progress bar. Nothing here panics on a failed write.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use nonorow::record::Record;
use nonorow::{Drawing, Progress, Style, printable};

use crate::exit::{Exit, Failure, Result};

/// Quick work shows no progress.
const PROGRESS_AFTER: Duration = Duration::from_millis(400);
const BAR_CELLS: u64 = 24;

/// The characters of the progress bar that are on the screen.
static BAR_SHOWN: AtomicUsize = AtomicUsize::new(0);

/// Writes one whole result, so that a reader has it before the next is worked on.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<()> {
    print_with(&|out| out.write_all(bytes.as_ref()).map_err(|cause| unwritten(&cause)))
}

pub fn print_record(record: &Record) -> Result<()> {
    print_with(&|out| {
        record.write_to(&mut *out).map_err(unstreamed)?;
        out.write_all(b"\n").map_err(|cause| unwritten(&cause))
    })
}

pub fn draw(drawing: &Drawing) -> Result<()> {
    stream(&|out| drawing.write_to(screen_style(), out))
}

/// Has the library write a result that may be too large to hold.
pub fn stream(write: &dyn Fn(&mut dyn Write) -> nonorow::Result<()>) -> Result<()> {
    print_with(&|out| write(out).map_err(unstreamed))
}

fn print_with(write: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
    if BAR_SHOWN.load(Ordering::Relaxed) > 0 && io::stdout().is_terminal() {
        clear_progress();
    }
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    out.flush().map_err(|cause| unwritten(&cause))
}

fn unstreamed(error: nonorow::Error) -> Failure {
    error.io_error().map(unwritten).unwrap_or_else(|| error.into())
}

fn unwritten(cause: &io::Error) -> Failure {
    let is_closed = cause.kind() == io::ErrorKind::BrokenPipe;
    let exit = if is_closed { Exit::ClosedPipe } else { Exit::Error };
    Failure::new(exit, format!("cannot write to standard output: {cause}"))
}

/// Writes one message to standard error. Only its line breaks may command the terminal.
pub fn tell(message: &str) {
    clear_progress();
    let lines = Vec::from_iter(message.split('\n').map(printable));
    write_to_stderr(&format!("nonorow: {}\n", lines.join("\n  ")));
}

pub fn warn(about: Option<&dyn Display>, warnings: &[String]) {
    for warning in warnings {
        let about = about.map(|about| format!("{about}: ")).unwrap_or_default();
        tell(&format!("{about}warning: {warning}"));
    }
}

/// How to draw on standard output.
pub fn screen_style() -> Style {
    static STYLE: LazyLock<Style> = LazyLock::new(|| {
        // An older Windows console shows the codes as text unless it is asked, or cannot be asked.
        let obeys_codes = || {
            let is_enabled = anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
            std::env::var_os("TERM").map_or(is_enabled, |term| term != "dumb")
        };
        let is_wanted = io::stdout().is_terminal() && !anstyle_query::no_color();
        if is_wanted && obeys_codes() { Style::Ansi } else { Style::Text }
    });
    *STYLE
}

/// Draws the progress bar on standard error, with no control code but the carriage return.
pub fn show_progress(&Progress { done, total, elapsed, .. }: &Progress) {
    if elapsed < PROGRESS_AFTER {
        return;
    }
    let spinner = ['-', '\\', '|', '/'][(elapsed.as_millis() / 200 % 4) as usize];
    let bar = "=".repeat((done.min(total) * BAR_CELLS / total.max(1)) as usize);
    let (seconds, cells) = (elapsed.as_secs(), BAR_CELLS as usize);
    let line = format!("{spinner} {seconds}s [{bar:cells$}] {done}/{total}");
    let before = BAR_SHOWN.swap(line.len(), Ordering::Relaxed);
    write_to_stderr(&format!("\r{line:before$}"));
}

pub fn clear_progress() {
    match BAR_SHOWN.swap(0, Ordering::Relaxed) {
        0 => {}
        // The terminal echoes ^C after the bar.
        shown => write_to_stderr(&format!("\r{}\r", " ".repeat(shown + 2))),
    }
}

fn write_to_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_bytes());
}
