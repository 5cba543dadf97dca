//! What a caller asks of an import, and the steps that meet it.

use super::ambiguity::warn_if_ambiguous;
use super::bitmap::{Area, Bitmap};
use super::decode::{decode, from_pixels};
use super::frame::Frame;
use super::level::at_level;
use super::painting::Painting;
use super::scene::MOST_SAMPLES;
use crate::author::tune::check_level;
use crate::author::{Change, RepairGoal};
use crate::error::{Error, Result};
use crate::puzzle::{Puzzle, Rgb, Warning, limits};
use crate::solve::{Budget, Options, Stop};

/// Makes a puzzle of an image with the defaults of [`ImageImport`], but for its
/// [size](ImageImport::with_size) and its number of [colours](ImageImport::with_colors).
pub fn import_image(bytes: &[u8], size: (usize, usize), colors: usize) -> Result<Puzzle> {
    let import = ImageImport::new().with_size(size.0, size.1).with_colors(colors);
    Ok(import.run(bytes, &Options::default())?.puzzle)
}

/// How to make a puzzle of a PNG, JPEG, GIF, BMP or WebP image. Nothing is checked until
/// [`run`](Self::run).
///
/// ```
/// use nonorow::{ImageImport, Options};
///
/// let (image, options) = (std::fs::read("examples/snowman.png")?, Options::default());
/// let import = ImageImport::new().with_level(2);
/// let puzzle = import.run(&image, &options)?.puzzle;
/// assert_eq!(puzzle.check(&options).level, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageImport {
    /// `None` for the grid of pixel art.
    pub(super) size: Option<(usize, usize)>,
    pub(super) colors: usize,
    pub(super) palette: Option<Vec<Rgb>>,
    pub(super) threshold: Option<u8>,
    pub(super) inverts: bool,
    pub(super) is_silhouette: bool,
    crop: Option<Area>,
    pub(super) trims: bool,
    /// `None` leaves it to the kind of image.
    goal: Option<ImportGoal>,
    pub(super) level: Option<u8>,
}

/// What the puzzle of an image must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportGoal {
    /// It has one solution.
    Unique,
    /// Line logic alone solves it.
    Line,
    /// Whatever the image gives.
    None,
}

named!(ImportGoal, "goal of an import": Unique = "unique", Line = "line", None = "none");

impl From<RepairGoal> for ImportGoal {
    fn from(goal: RepairGoal) -> Self {
        match goal {
            RepairGoal::Unique => Self::Unique,
            RepairGoal::Line => Self::Line,
        }
    }
}

/// The result of [`ImageImport::run`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The puzzle, with its picture stored, and any [warnings](Puzzle::warnings).
    pub puzzle: Puzzle,
    /// The cells that were changed to meet the goal or the level.
    pub changes: Vec<Change>,
    /// The limit that ended the search for gentler changes. The goal is still met.
    pub stopped_by: Option<Stop>,
}

impl Default for ImageImport {
    fn default() -> Self {
        Self {
            size: Some((0, 0)),
            colors: 1,
            palette: None,
            threshold: None,
            inverts: false,
            is_silhouette: false,
            crop: None,
            trims: true,
            goal: None,
            level: None,
        }
    }
}

impl ImageImport {
    /// A plain puzzle of the image without its margins, at the default size. It is unique, unless
    /// each pixel is a cell: then no cell is changed, and several solutions get a warning.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the size in cells. A side of 0 follows the subject's proportions. With both 0, an image
    /// up to 100 pixels a side keeps its size, and a larger one gets 30 cells on its longer side.
    pub fn with_size(mut self, width: usize, height: usize) -> Self {
        self.size = Some((width, height));
        self
    }

    /// Gives enlarged pixel art a cell for each of its own pixels. Any other image gets the default
    /// size, with a warning if that reduces it.
    pub fn with_auto_size(mut self) -> Self {
        self.size = None;
        self
    }

    /// Uses at most `count` colours beside the background, and fewer if more would be hard to tell
    /// apart. 1 is black on white.
    pub fn with_colors(mut self, count: usize) -> Self {
        self.colors = count;
        self
    }

    /// Uses these colours on a white background, whatever their number. White among them is skipped.
    pub fn with_palette(mut self, inks: &[Rgb]) -> Self {
        let mut palette = Vec::new();
        for &ink in inks {
            if ink != Rgb::WHITE && palette.len() < limits::MAX_COLORS && !palette.contains(&ink) {
                palette.push(ink);
            }
        }
        self.palette = Some(palette);
        self
    }

    /// In a plain puzzle, fills just what is no brighter than this, where white is 255.
    pub fn with_threshold(mut self, brightness: u8) -> Self {
        self.threshold = Some(brightness);
        self
    }

    /// In a plain puzzle, swaps the filled and the blank cells.
    pub fn with_invert(mut self, inverts: bool) -> Self {
        self.inverts = inverts;
        self
    }

    /// In a plain puzzle, fills the whole subject and all that it encloses.
    pub fn with_silhouette(mut self, is_silhouette: bool) -> Self {
        self.is_silhouette = is_silhouette;
        self
    }

    /// Uses only this part, in pixels of the upright image. Its margins are still trimmed.
    pub fn with_crop(mut self, left: usize, top: usize, width: usize, height: usize) -> Self {
        self.crop = Some(Area { left, top, width, height });
        self
    }

    /// Whether to trim the margins around the subject, as is the default.
    pub fn with_trim(mut self, trims: bool) -> Self {
        self.trims = trims;
        self
    }

    /// Repairs the picture until it meets `goal`, first where the image is least sure.
    pub fn with_goal(mut self, goal: impl Into<ImportGoal>) -> Self {
        self.goal = Some(goal.into());
        self
    }

    /// Asks for a puzzle of this level, from 1 to 5, that line logic solves. Unless a size is set,
    /// the level picks one.
    pub fn with_level(mut self, level: u8) -> Self {
        self.level = Some(level);
        self
    }

    /// Makes the puzzle. It fails with [`Impossible`](crate::ErrorKind::Impossible) if the level is
    /// out of reach, and with [`Stopped`](crate::ErrorKind::Stopped) if a limit of `options` comes
    /// before there is a puzzle that meets the goal and the level.
    pub fn run(&self, bytes: &[u8], options: &Options) -> Result<Imported> {
        self.check()?;
        let budget = &mut Budget::new(options);
        let (width, height) = self.size.unwrap_or_default();
        let enough = ((2 * width).max(MOST_SAMPLES), (2 * height).max(MOST_SAMPLES));
        self.import(decode(bytes, self.crop, enough, budget)?, budget)
    }

    /// As [`run`](Self::run), for pixels row by row and without padding. Their number of bytes tells
    /// whether each is grey, grey and alpha, RGB or RGBA.
    pub fn run_pixels(
        &self,
        pixels: &[u8],
        width: usize,
        height: usize,
        options: &Options,
    ) -> Result<Imported> {
        self.check()?;
        let bitmap = from_pixels(pixels, (width, height))?.cropped(self.crop)?;
        self.import(bitmap, &mut Budget::new(options))
    }

    fn check(&self) -> Result<()> {
        let (width, height) = self.size.unwrap_or_default();
        limits::check_size(width.max(1), height.max(1))?;
        let inks = self.palette.as_ref().map_or(self.colors, Vec::len);
        limits::check_colors(inks.saturating_add(1))?;
        if inks == 0 {
            return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
        }
        let for_plain = [
            (self.inverts, "inverting"),
            (self.threshold.is_some(), "a threshold"),
            (self.is_silhouette, "a silhouette"),
        ];
        if let Some((_, setting)) = for_plain.iter().find(|(is_set, _)| *is_set)
            && (inks > 1 || self.palette.is_some())
        {
            return Err(Error::invalid(format!("{setting} is for plain puzzles, not for colours")));
        }
        if self.level.is_some() && self.goal == Some(ImportGoal::None) {
            return Err(Error::invalid(
                "only a unique puzzle has a level, so its goal cannot be none",
            ));
        }
        self.level.map_or(Ok(()), check_level)
    }

    fn import(&self, bitmap: Bitmap, budget: &mut Budget) -> Result<Imported> {
        let mut warnings = Vec::new();
        if !bitmap.is_whole {
            warnings
                .push(Warning::new("the file is cut short, so part of the image may be missing"));
        }
        let frame = Frame::new(self, bitmap, &mut warnings, budget)?;
        let goal = match self.goal {
            None if frame.is_exact => None,
            None | Some(ImportGoal::Unique) => Some(RepairGoal::Unique),
            Some(ImportGoal::Line) => Some(RepairGoal::Line),
            Some(ImportGoal::None) => None,
        };
        let mut imported = match self.level {
            Some(level) => at_level(self, &frame, level, budget)?,
            None => Painting::new(self, &frame, frame.size, budget)?.repaired(goal, budget)?,
        };
        if imported.puzzle.rows().all(<[_]>::is_empty) {
            warnings.push(Warning::new("no cell is filled: nothing in the image stands out"));
        }
        imported.puzzle = warnings.into_iter().fold(imported.puzzle, Puzzle::with_warning);
        if frame.is_exact && self.goal.is_none() && self.level.is_none() {
            imported.puzzle = warn_if_ambiguous(imported.puzzle, budget);
        }
        Ok(imported)
    }
}
