//! The flags of every command that may search, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::Duration;

use nonorow::{CancelToken, Options};

use crate::console;
use crate::values::{bytes, seconds};

static INTERRUPT: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// Give up on a puzzle after this much counted work, which repeats exactly
    #[arg(long, value_name = "N")]
    work_limit: Option<u64>,
    /// Bound the solver's tables: bytes, or a number with K, M or G [default: 512M]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory_limit: Option<usize>,
    /// Use up to this many threads; 0 is one for each core
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
    /// Seed every random choice
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Limits {
    /// From this call on, Ctrl-C cancels the work. So read the input first: until then Ctrl-C ends
    /// the program, even one that is waiting for standard input.
    pub fn start(&self) -> Options {
        // Without a handler Ctrl-C still ends the program, only with no partial result.
        let _ = ctrlc::set_handler(on_interrupt);
        let mut options = Options::default().with_threads(self.threads);
        options = options.with_cancel(INTERRUPT.clone()).with_seed(self.seed.unwrap_or(0));
        if let Some(timeout) = self.timeout {
            options = options.with_timeout(timeout);
        }
        if let Some(work) = self.work_limit {
            options = options.with_work_limit(work);
        }
        if let Some(bytes) = self.memory_limit {
            options = options.with_memory_limit(bytes);
        }
        if io::stderr().is_terminal() {
            options = options.with_progress(console::show_progress);
        }
        options
    }
}

pub fn interrupted() -> bool {
    INTERRUPT.is_cancelled()
}

/// A second Ctrl-C ends a program that is stuck on its output.
fn on_interrupt() {
    if interrupted() {
        std::process::exit(130);
    }
    INTERRUPT.cancel();
}
