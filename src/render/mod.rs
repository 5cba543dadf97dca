//! Pictures of a blank puzzle, a board in progress or a solution.

mod ansi;
mod raster;
mod sheet;
mod svg;
mod text;

use std::collections::BTreeSet;
use std::path::Path;

use crate::limits::MAX_SIDE;
use crate::{Error, ErrorKind, Grid, LineId, Marks, Picture, Puzzle, Result, Rgb, Run, SavedGame};

/// How a [`Drawing`] is rendered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Plain characters.
    Text,
    /// Text with the 24-bit colour codes of terminals.
    Ansi,
    /// A vector image, fit to print.
    Svg,
    /// A raster image.
    Png,
}

named!(Style, "style": Text = "text", Ansi = "ansi", Svg = "svg", Png = "png");

impl Style {
    /// Every style.
    pub const ALL: &'static [Self] = &[Self::Text, Self::Ansi, Self::Svg, Self::Png];

    /// The style that the suffix of `path` stands for: its name, `txt` or `ans`.
    pub fn from_path(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "txt" => Some(Self::Text),
            "ans" => Some(Self::Ansi),
            name => name.parse().ok(),
        }
    }
}

/// A puzzle with what is to be shown on its grid.
///
/// ```
/// use nonorow::{Drawing, Picture, Puzzle, Style};
///
/// let puzzle = Puzzle::plain(&[[2], [1]], &[[2], [1]])?;
/// let drawing = Drawing::new(&puzzle).with_picture(&Picture::new(2, 2, vec![1, 1, 1, 0])?)?;
/// assert_eq!(drawing.render(Style::Text)?, b"  21\n  --\n2|**|\n1|*.|\n  --\n");
/// assert_eq!(drawing.without_clues().render(Style::Text)?, b"##\n#.\n");
/// # Ok::<(), nonorow::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    puzzle: &'a Puzzle,
    marks: Marks,
    crossed_off: BTreeSet<(LineId, usize)>,
    highlights: Grid<bool>,
    has_clues: bool,
}

impl<'a> Drawing<'a> {
    /// The blank puzzle: its clues and its given cells.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        Self {
            puzzle,
            marks: puzzle.givens().cloned().unwrap_or_else(|| Marks::filled(width, height, None)),
            crossed_off: BTreeSet::new(),
            highlights: Grid::filled(width, height, false),
            has_clues: true,
        }
    }

    /// Shows `marks`, and the given cells where they leave a cell undecided.
    pub fn with_marks(mut self, marks: &Marks) -> Result<Self> {
        self.puzzle.check_marks("the grid to draw", marks)?;
        for (place, mark) in marks.entries() {
            self.marks[place] = mark.or_else(|| self.puzzle.givens()?[place]);
        }
        Ok(self)
    }

    /// Shows a whole picture, such as a solution.
    pub fn with_picture(self, picture: &Picture) -> Result<Self> {
        self.with_marks(&picture.map(Some))
    }

    /// Shows a player's marks and, but in [`Style::Text`], the crossed-off numbers.
    pub fn with_saved_game(mut self, game: &SavedGame) -> Result<Self> {
        for &(line, number) in &game.crossed_off {
            self.puzzle.check_clue_number(line, number)?;
        }
        self.crossed_off.clone_from(&game.crossed_off);
        self.with_marks(&game.marks)
    }

    /// Draws attention to cells, each a row and a column: the ambiguous ones, or those of a hint.
    pub fn with_highlights(
        mut self,
        cells: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self> {
        for (row, column) in cells {
            self.puzzle.clue(LineId::row(row))?;
            self.puzzle.clue(LineId::column(column))?;
            self.highlights[(row, column)] = true;
        }
        Ok(self)
    }

    /// Leaves only the cells.
    pub fn without_clues(mut self) -> Self {
        self.has_clues = false;
        self
    }

    /// The bytes of the picture: UTF-8 that ends with a newline, but for [`Style::Png`].
    ///
    /// It fails only when the clues are too large to draw legibly.
    pub fn render(&self, style: Style) -> Result<Vec<u8>> {
        let (left, top) = self.clue_depths();
        if left.max(top) > MAX_SIDE {
            let cause = format!("a clue of more than {MAX_SIDE} numbers is too long to draw");
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        match style {
            Style::Text => Ok(text::render(self).into_bytes()),
            Style::Ansi => Ok(ansi::render(self).into_bytes()),
            Style::Svg => Ok(svg::render(self).into_bytes()),
            Style::Png => raster::render(self),
        }
    }

    /// The most numbers beside a row, and above a column.
    fn clue_depths(&self) -> (usize, usize) {
        let depth = |clue| if self.has_clues { shown(clue).len() } else { 0 };
        let rows = self.puzzle.rows().map(depth).max();
        (rows.unwrap_or(0), self.puzzle.columns().map(depth).max().unwrap_or(0))
    }

    /// Once every cell is decided, blank ones need no sign.
    fn is_finished(&self) -> bool {
        !self.marks.cells().contains(&None)
    }

    fn rgb(&self, color: u8) -> Rgb {
        self.puzzle.palette()[usize::from(color)].rgb
    }
}

/// An empty clue is shown as 0.
fn shown(clue: &[Run]) -> &[Run] {
    if clue.is_empty() { &[Run { length: 0, color: 0 }] } else { clue }
}

/// Which of a column's numbers stands on `level` of `depth`: they sit on the bottom line.
fn stacked(clue: &[Run], level: usize, depth: usize) -> Option<(usize, Run)> {
    let clue = shown(clue);
    (level + clue.len()).checked_sub(depth).map(|index| (index, clue[index]))
}

/// The digits of the largest number in `clues`.
fn widest<'a>(clues: impl Iterator<Item = &'a [Run]>) -> usize {
    clues.flatten().map(|run| run.length.ilog10() as usize + 1).max().unwrap_or(1)
}

/// Black or white, whichever has more contrast on `paper`, as WCAG measures it.
fn ink_on(paper: Rgb) -> Rgb {
    let [red, green, blue] = paper.0.map(|value| ((f32::from(value) + 14.025) / 269.025).powf(2.4));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { Rgb::BLACK } else { Rgb::WHITE }
}

/// `paper`, moved `percent` of the way to the ink that reads on it.
fn shaded(paper: Rgb, percent: u16) -> Rgb {
    let ink = u16::from(ink_on(paper).0[0]);
    Rgb(paper.0.map(|value| ((u16::from(value) * (100 - percent) + ink * percent) / 100) as u8))
}
