//! A puzzle: what it holds, and what can be asked of it.

use nonorow::record::{Record, javascript};
use nonorow::{Difficulty, Grid, Options, SavedGame, Stop};
use wasm_bindgen::prelude::*;

use crate::host::{Bounded, Result};
use crate::settings::{Given, Settings};
use crate::values::{self, from_js, to_js};

#[wasm_bindgen]
pub struct Puzzle(pub(crate) nonorow::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    pub fn from_clues(rows: &[u32], columns: &[u32], colors: Vec<String>) -> Result<Puzzle> {
        let (rows, columns) = (values::clues(rows), values::clues(columns));
        let runs =
            rows.iter().chain(&columns).flatten().filter(|run| run.length > 0 && !run.is_missing());
        let palette = values::palette(&colors, runs.map(|run| run.color))?;
        Ok(Self(nonorow::Puzzle::new(&rows, &columns, palette)?))
    }

    pub fn from_picture(
        cells: Vec<u8>,
        width: usize,
        height: usize,
        colors: Vec<String>,
    ) -> Result<Puzzle> {
        let palette = values::palette(&colors, cells.iter().copied())?;
        Ok(Self(nonorow::Puzzle::from_picture(Grid::new(width, height, cells)?, palette)?))
    }

    pub fn restore(snapshot: &[u8]) -> Result<Puzzle> {
        Ok(Self(javascript::restore(snapshot)?))
    }

    pub fn snapshot(&self) -> Result<Vec<u8>> {
        Ok(javascript::snapshot(&self.0)?.bytes)
    }

    /// A snapshot that loses nothing, if there is one.
    pub fn exact_snapshot(&self) -> Option<Vec<u8>> {
        let encoded = javascript::snapshot(&self.0).ok()?;
        encoded.warnings.is_empty().then_some(encoded.bytes)
    }

    pub fn copy(&self) -> Puzzle {
        Self(self.0.clone())
    }

    pub fn width(&self) -> usize {
        self.0.width()
    }

    pub fn height(&self) -> usize {
        self.0.height()
    }

    pub fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    pub fn clue(&self, line: JsValue) -> Result<Vec<u32>> {
        Ok(values::flat_clue(self.0.clue(from_js(line))?))
    }

    pub fn unknown_lines(&self) -> JsValue {
        to_js(Vec::from_iter(self.0.unknown_lines()))
    }

    pub fn palette(&self) -> JsValue {
        to_js(&self.0.palette()[..])
    }

    pub fn color_words(&self) -> Vec<String> {
        self.0.palette().color_words()
    }

    pub fn givens(&self) -> Option<Vec<u8>> {
        self.0.givens().map(values::flat_marks)
    }

    pub fn goal(&self) -> Option<Vec<u8>> {
        self.0.goal().map(|goal| goal.cells().to_vec())
    }

    pub fn saved_marks(&self) -> Option<Vec<u8>> {
        self.0.saved().map(|game| values::flat_marks(&game.marks))
    }

    pub fn crossed_off(&self) -> JsValue {
        to_js(self.0.saved().map(|game| &game.crossed_off))
    }

    pub fn pencil_marks(&self) -> Option<Vec<u8>> {
        self.0.pencil_marks().map(values::flat_marks)
    }

    #[wasm_bindgen(unchecked_return_type = "[key: string, text: string][]")]
    pub fn metadata(&self) -> JsValue {
        to_js(Vec::from_iter(self.0.metadata().iter()))
    }

    #[wasm_bindgen(unchecked_return_type = "[advice: string, remedy: string | null][]")]
    pub fn warnings(&self) -> JsValue {
        to_js(Vec::from_iter(self.0.warnings().iter().map(|one| (one.to_string(), one.remedy()))))
    }

    pub fn with_givens(&self, cells: &[u8]) -> Result<Puzzle> {
        Ok(Self(self.0.clone().with_givens(self.marks(cells)?)?))
    }

    pub fn with_goal(&self, cells: Vec<u8>) -> Result<Puzzle> {
        Ok(Self(self.0.clone().with_goal(self.picture(cells)?)?))
    }

    pub fn with_solution(&self, cells: Vec<u8>) -> Result<Puzzle> {
        Ok(Self(self.0.clone().with_solution(self.picture(cells)?)?))
    }

    pub fn fill_in(&self, settings: &Settings) -> Result<Puzzle> {
        Ok(Self(self.0.fill_in(&settings.options())?))
    }

    pub fn filled_from(&self, cells: Vec<u8>) -> Result<Puzzle> {
        Ok(Self(self.0.filled_from(&self.picture(cells)?)?))
    }

    pub fn with_saved(&self, cells: &[u8], crossed_off: JsValue) -> Result<Puzzle> {
        let game = SavedGame { marks: self.marks(cells)?, crossed_off: from_js(crossed_off) };
        Ok(Self(self.0.clone().with_saved(game)?))
    }

    pub fn with_metadata(&self, entries: Vec<String>) -> Puzzle {
        let mut metadata = self.0.metadata().clone();
        entries.chunks_exact(2).for_each(|entry| metadata.set(&entry[0], &entry[1]));
        Self(self.0.clone().with_metadata(metadata))
    }

    pub fn transposed(&self) -> Puzzle {
        Self(self.0.transposed())
    }

    pub fn equals(&self, other: &Puzzle) -> bool {
        self.0 == other.0
    }

    pub fn parse_picture(&self, text: &str) -> Result<Vec<u8>> {
        Ok(self.0.parse_picture(text)?.cells().to_vec())
    }

    pub fn is_solution(&self, cells: Vec<u8>) -> Result<bool> {
        Ok(self.0.is_solution(&self.picture(cells)?))
    }

    /// The record, and apart from it the solutions' cells, which are slow to pass as text.
    #[wasm_bindgen(unchecked_return_type = "[string, Uint8Array]")]
    pub fn solve(&self, settings: &Settings) -> Result<Vec<JsValue>> {
        let (asked, room) = (settings.get("maxSolutions").unwrap_or(2), self.room(settings));
        let is_capped = asked == 0 || asked > room;
        let options = settings
            .options()
            .with_max_solutions(if is_capped { room } else { asked })
            .given(settings.named("strategy")?, Options::with_strategy);
        let mut outcome = self.0.solve(&options);
        if is_capped && outcome.stopped_by == Some(Stop::MaxSolutions) {
            outcome.stopped_by = Some(Stop::MemoryLimit);
        }
        let mut cells = Vec::new();
        outcome.solutions.drain(..).for_each(|picture| cells.extend_from_slice(picture.cells()));
        Ok(vec![Record::solve(&self.0, &outcome).to_json().into(), cells.into()])
    }

    pub fn count(&self, settings: &Settings) -> String {
        Record::count(&self.0, &self.0.count(&settings.options())).to_json()
    }

    #[wasm_bindgen(unchecked_return_type = "[string, Uint8Array, Uint8Array]")]
    pub fn prove(&self, settings: &Settings) -> Result<Vec<JsValue>> {
        let (mut formula, mut proof) = (Bounded::new("the formula"), Bounded::new("the proof"));
        let outcome = self.0.prove(&mut formula, &mut proof, &settings.options())?;
        Ok(vec![
            Record::solve(&self.0, &outcome).to_json().into(),
            formula.bytes.into(),
            proof.bytes.into(),
        ])
    }

    pub fn check(&self, settings: &Settings) -> Result<String> {
        let most = settings.named("require")?.unwrap_or(Difficulty::Search);
        Ok(Record::check(&self.0, &self.0.check(&settings.options()), most).to_json())
    }
}

impl Puzzle {
    pub(crate) fn marks(&self, cells: &[u8]) -> Result<nonorow::Marks> {
        values::marks(cells, self.width(), self.height())
    }

    fn picture(&self, cells: Vec<u8>) -> Result<nonorow::Picture> {
        Ok(Grid::new(self.width(), self.height(), cells)?)
    }

    /// How many solutions fit the memory limit: the library counts a byte a cell, but its copies
    /// and the arrays take twelve more.
    fn room(&self, settings: &Settings) -> usize {
        let each = (13 * self.width() + 64) * self.height() + 192;
        (settings.get("memoryLimit").unwrap_or(Options::DEFAULT_MEMORY_LIMIT) / 4 * 3 / each).max(2)
    }
}

pub fn wrapped(puzzles: Vec<nonorow::Puzzle>) -> Vec<Puzzle> {
    puzzles.into_iter().map(Puzzle).collect()
}

pub fn unwrapped(puzzles: Vec<Puzzle>) -> Vec<nonorow::Puzzle> {
    puzzles.into_iter().map(|puzzle| puzzle.0).collect()
}
