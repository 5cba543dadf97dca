//! Calls the progress callback, at a steady pace.

use std::time::Duration;

use web_time::Instant;

use crate::solve::options::{Options, Progress, ProgressCallback};

pub(super) const REPORT_EVERY: Duration = Duration::from_millis(50);

/// Who says how far the call has come, innermost first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Search,
    Caller,
    Batch,
}

/// Outlives the budgets of a batch, whose reports count puzzles instead of cells.
#[derive(Clone)]
pub(super) struct Reporter {
    callback: Option<ProgressCallback>,
    started: Instant,
    next_report: Duration,
    source: Source,
    done: u64,
    total: u64,
    finished_work: u64,
}

impl Reporter {
    pub fn new(options: &Options) -> Self {
        Self {
            callback: options.progress.clone(),
            started: Instant::now(),
            next_report: Duration::ZERO,
            source: Source::Search,
            done: 0,
            total: 0,
            finished_work: 0,
        }
    }

    pub fn for_batch(options: &Options, puzzles: usize) -> Self {
        Self { source: Source::Batch, total: puzzles as u64, ..Self::new(options) }
    }

    pub fn silence(&mut self) {
        self.callback = None;
    }

    /// Only a source at least as outer as the last one is heard.
    pub fn set(&mut self, source: Source, done: usize, total: usize) {
        if source >= self.source {
            (self.source, self.done, self.total) = (source, done as u64, total as u64);
        }
    }

    pub fn finish_puzzle(&mut self, work: u64) {
        self.done += 1;
        self.finished_work += work;
    }

    /// `work` is that of the puzzle in hand.
    pub fn report_if_due(&mut self, work: u64) {
        let Some(callback) = &self.callback else { return };
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report {
            self.next_report = elapsed + REPORT_EVERY;
            let work = self.finished_work + work;
            callback.0(&Progress { done: self.done, total: self.total, work, elapsed });
        }
    }
}
