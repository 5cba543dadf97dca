//! The options object of a call.

use std::str::FromStr;
use std::time::Duration;

use nonorow::{CancelToken, Error, Options};
use wasm_bindgen::prelude::*;

use crate::host::{Result, report_progress};

macro_rules! settings {
    ($($name:ident: $type:ty),+ $(,)?) => {
        #[wasm_bindgen]
        extern "C" {
            /// Checked values, under their keys in snake case.
            #[wasm_bindgen(typescript_type = "object")]
            pub type Settings;
            $(
                #[wasm_bindgen(method, getter)]
                pub fn $name(this: &Settings) -> Option<$type>;
            )+
        }
    };
}

settings! {
    // Any long call.
    timeout: f64, work_limit: u64, memory_limit: usize, seed: u64, cancel: bool, progress: bool,
    // Solving, checking, repairing and hinting.
    max_solutions: usize, strategy: String, require: String, goal: String, method: String,
    locked: Vec<usize>, count: usize, line: Vec<usize>, fill: bool,
    // Reading.
    name: String, format: String, index: usize, transpose: bool,
    // Generating and importing.
    colors: usize, density: f64, difficulty: String, level: u8, symmetry: String, width: usize,
    height: usize, auto_size: bool, palette: Vec<String>, threshold: u8, invert: bool,
    crop: Vec<usize>, trim: bool,
    // Drawings and books.
    clues: bool, title: String, cell_size: usize, symbols: bool, highlights: Vec<usize>,
    saved_game: bool, hint: Settings, numbers: Vec<usize>, cells: Vec<usize>, excluded: Vec<usize>,
    paper: String, per_page: usize, answers: bool,
}

impl Settings {
    /// The limits.
    pub fn options(&self) -> Options {
        let token = CancelToken::new();
        if self.cancel() == Some(true) {
            token.cancel();
        }
        let timeout = self.timeout().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let options = Options::default()
            .with_cancel(token.clone())
            .given(timeout, Options::with_timeout)
            .given(self.work_limit(), Options::with_work_limit)
            .given(self.memory_limit(), Options::with_memory_limit)
            .given(self.seed(), Options::with_seed);
        if self.progress().is_none() {
            return options;
        }
        options.with_progress(move |now| {
            let seconds = now.elapsed.as_secs_f64();
            if report_progress(now.done as f64, now.total as f64, now.work as f64, seconds) {
                token.cancel();
            }
        })
    }
}

/// Applies a builder's method only to a setting that was given.
pub trait Given: Sized {
    fn given<T>(self, setting: Option<T>, apply: impl FnOnce(Self, T) -> Self) -> Self {
        match setting {
            Some(value) => apply(self, value),
            None => self,
        }
    }
}

impl<B> Given for B {}

/// The value that a name stands for.
pub fn named<T: FromStr<Err = Error>>(name: Option<String>) -> Result<Option<T>> {
    Ok(name.map(|name| name.parse()).transpose()?)
}
