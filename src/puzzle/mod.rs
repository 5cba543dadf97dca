//! The model. A plain puzzle is a colour puzzle with one colour.

mod clues;
mod color_words;
mod grid;
pub(crate) mod history;
pub mod limits;
mod mark;
mod metadata;
mod palette;
mod saved;
mod transpose;
mod warning;

use std::sync::Arc;

pub use clues::Run;
pub(crate) use clues::{
    Clues, Total, check_missing_is_alone, is_missing, is_whole, meets, numbers_of, tidied,
    tight_length,
};
pub(crate) use grid::cell_name;
pub use grid::{Axis, Grid, LineId, Marks, Picture};
pub use mark::{Mark, parse_mark};
pub(crate) use metadata::KeptKeys;
pub use metadata::Metadata;
pub use palette::{BACKGROUND, Color, Palette, Rgb};
pub use saved::SavedGame;
pub(crate) use saved::{PlayRecord, Position};
pub(crate) use warning::Grades;
pub use warning::Warning;

use crate::error::{Error, Result};
use warning::Origin;

/// Clues, a palette, and whatever else a file says about them.
///
/// Clues that cannot be met still make a puzzle: solving it gives the verdict `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    clues: Arc<Clues>,
    palette: Palette,
    givens: Option<Marks>,
    goal: Option<Picture>,
    saved: Option<SavedGame>,
    play: PlayRecord,
    metadata: Metadata,
    origin: Origin,
}

impl Puzzle {
    /// A puzzle from its row and column clues. Runs of length 0 are dropped.
    ///
    /// A clue may hold [hidden numbers](Run::hidden), or be [missing](Run::missing).
    pub fn new<C: AsRef<[Run]>>(rows: &[C], columns: &[C], palette: Palette) -> Result<Self> {
        limits::check_size(columns.len(), rows.len())?;
        let lines = rows.iter().chain(columns).map(|clue| tidied(clue.as_ref()));
        let clues = Clues::new(columns.len(), rows.len(), palette.len(), lines);
        for line in 0..clues.line_count() {
            check_missing_is_alone(clues.clue(line))
                .map_err(|error| error.prefixed(&format!("{}: ", clues.id(line))))?;
            let off_palette = |run: &&Run| !(1..palette.len()).contains(&run.color.into());
            if let Some(Run { color, .. }) = clues.clue(line).iter().find(off_palette) {
                let (line, last) = (clues.id(line), palette.len() - 1);
                let cause =
                    format!("{line} has a run of colour {color}, but runs take 1 to {last}");
                return Err(Error::invalid(cause));
            }
        }
        Ok(Self::from_clues(clues, palette))
    }

    /// A black and white puzzle from the lengths of its runs.
    pub fn plain<C: AsRef<[u32]>>(rows: &[C], columns: &[C]) -> Result<Self> {
        let runs = |lines: &[C]| -> Vec<Vec<Run>> {
            lines
                .iter()
                .map(|clue| clue.as_ref().iter().copied().map(Run::plain).collect())
                .collect()
        };
        Self::new(&runs(rows), &runs(columns), Palette::plain())
    }

    /// The puzzle whose clues describe `picture`, which it keeps as its goal.
    pub fn from_picture(picture: Picture, palette: Palette) -> Result<Self> {
        Self::from_clues(Clues::of_picture(&picture, palette.len()), palette).with_goal(picture)
    }

    fn from_clues(clues: Clues, palette: Palette) -> Self {
        let (clues, metadata) = (Arc::new(clues), Metadata::default());
        let (play, origin) = Default::default();
        Self { clues, palette, givens: None, goal: None, saved: None, play, metadata, origin }
    }

    /// Replaces the cells that are given from the start. They bind the solver.
    pub fn with_givens(mut self, givens: Marks) -> Result<Self> {
        self.check_marks("the grid of given cells", &givens)?;
        self.givens = givens.cells().iter().any(Option::is_some).then_some(givens);
        self.origin.grades = None;
        self.play.history = Default::default();
        Ok(self)
    }

    /// Replaces the stored picture. It need not meet the clues, and nothing is judged by it.
    pub fn with_goal(mut self, goal: Picture) -> Result<Self> {
        self.check_shape("the picture", &goal)?;
        self.palette.check_index(goal.cells().iter().copied().max().unwrap_or(BACKGROUND))?;
        self.goal = Some(goal);
        Ok(self)
    }

    /// The puzzle with `solution` as its stored picture, to save. Any other picture is an error.
    ///
    /// ```
    /// use nonorow::{Format, Options, Puzzle, encode};
    ///
    /// let (puzzle, options) = (Puzzle::plain(&[[1]], &[[0], [1]])?, Options::default());
    /// let solution = puzzle.solve(&options).solutions.remove(0);
    /// let file = encode(&[puzzle.with_solution(solution)?], Format::Non, &options)?;
    /// assert!(file.bytes.ends_with(b"goal \"01\"\n"));
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn with_solution(self, solution: Picture) -> Result<Self> {
        self.check_solution(&solution)?;
        self.with_goal(solution)
    }

    /// The puzzle with the whole clues that `solution` shows. Any other picture is an error.
    /// [`fill_in`](Self::fill_in) finds the solution too, and makes sure that it is the only one.
    pub fn filled_from(&self, solution: &Picture) -> Result<Self> {
        self.check_solution(solution)?;
        let clues = Arc::new(Clues::of_picture(solution, self.palette.len()));
        Ok(Self { clues, ..self.clone() })
    }

    fn check_solution(&self, picture: &Picture) -> Result<()> {
        if !self.is_solution(picture) {
            return Err(Error::invalid("the picture is not a solution of the puzzle"));
        }
        Ok(())
    }

    /// Replaces the game in progress. One without a mark or a crossed-off number is none.
    pub fn with_saved(mut self, saved: SavedGame) -> Result<Self> {
        self.check_marks("the saved board", &saved.marks)?;
        for &(line, number) in &saved.crossed_off {
            self.check_clue_number(line, number)?;
        }
        let begun =
            !saved.crossed_off.is_empty() || saved.marks.cells().iter().any(Option::is_some);
        self.saved = begun.then_some(saved);
        self.play = PlayRecord::default();
        Ok(self)
    }

    /// Replaces the metadata.
    pub fn with_metadata(mut self, metadata: Metadata) -> Self {
        self.metadata = metadata;
        self
    }

    /// `palette` must have as many colours as the puzzle's own.
    pub(crate) fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub(crate) fn metadata_mut(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.clues.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.clues.height
    }

    /// The row clues, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Run]> + Clone {
        (0..self.height()).map(|line| self.clues.clue(line))
    }

    /// The column clues, from the left.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &[Run]> + Clone {
        (self.height()..self.clues.line_count()).map(|line| self.clues.clue(line))
    }

    /// The clue of one line.
    pub fn clue(&self, line: LineId) -> Result<&[Run]> {
        let missing = || {
            let (LineId { axis, index }, width, height) = (line, self.width(), self.height());
            Error::invalid(format!("{axis} index {index} is outside the {width}x{height} grid"))
        };
        self.clues.number(line).map(|number| self.clues.clue(number)).ok_or_else(missing)
    }

    /// The lines whose clue is missing or hides a number, the rows first.
    pub fn unknown_lines(&self) -> impl Iterator<Item = LineId> {
        let lines = (0..self.clues.line_count()).filter(|&line| !is_whole(self.clues.clue(line)));
        lines.map(|line| self.clues.id(line))
    }

    /// The colours, with the background first.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Whether there is one colour beside the background.
    pub fn is_plain(&self) -> bool {
        self.palette.len() == 2
    }

    /// The given cells, if there are any.
    pub fn givens(&self) -> Option<&Marks> {
        self.givens.as_ref()
    }

    /// The stored picture, if there is one.
    pub fn goal(&self) -> Option<&Picture> {
        self.goal.as_ref()
    }

    /// The game in progress, if there is one.
    pub fn saved(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    /// The title, author and so on.
    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    /// Whether `picture` meets every clue and keeps every given cell.
    pub fn is_solution(&self, picture: &Picture) -> bool {
        self.check_shape("the picture", picture).is_ok()
            // A cell between two missing clues is held to the palette by nothing else.
            && picture.cells().iter().all(|&cell| usize::from(cell) < self.palette.len())
            && self.clues.first_misfit(picture).is_none()
            && self.givens.as_ref().is_none_or(|givens| {
                let mut pairs = givens.cells().iter().zip(picture.cells());
                pairs.all(|(given, &cell)| given.is_none_or(|given| given == cell))
            })
    }

    pub(crate) fn clues(&self) -> &Clues {
        &self.clues
    }

    /// For each colour, the cells that the rows call for, and that the columns do.
    pub(crate) fn totals(&self) -> impl Iterator<Item = (Total, Total)> {
        let colors = self.palette.len();
        Total::of(self.rows(), colors).into_iter().zip(Total::of(self.columns(), colors))
    }

    pub(crate) fn check_clue_number(&self, line: LineId, number: usize) -> Result<()> {
        let count = numbers_of(self.clue(line)?).len();
        if number >= count {
            let cause = format!("{line} has {count} clue numbers, so none has index {number}");
            return Err(Error::invalid(cause));
        }
        Ok(())
    }

    pub(crate) fn check_marks(&self, what: &str, marks: &Marks) -> Result<()> {
        self.check_shape(what, marks)?;
        self.palette
            .check_index(marks.cells().iter().flatten().copied().max().unwrap_or(BACKGROUND))
    }

    fn check_shape<T: Copy>(&self, what: &str, grid: &Grid<T>) -> Result<()> {
        let (got, wanted) = ((grid.width(), grid.height()), (self.width(), self.height()));
        if got != wanted {
            return Err(Error::invalid(format!(
                "{what} is {}x{}, but the puzzle is {}x{}",
                got.0, got.1, wanted.0, wanted.1
            )));
        }
        Ok(())
    }
}
