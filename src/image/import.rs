//! What a caller asks of an import, and the steps that meet it.

use super::backdrop::Backdrop;
use super::bitmap::{Area, Bitmap};
use super::decode::decode;
use super::lighting::whiten_paper;
use super::pixel_art::PixelGrid;
use super::scene::{MOST_SAMPLES, Scene};
use super::{colored, plain};
use crate::author::{Change, RepairGoal, RepairMethod, RepairRules};
use crate::error::{Error, Remedy, Result};
use crate::format::PIXEL_ART_SIDE;
use crate::format::support::colors::named_palette;
use crate::puzzle::{BACKGROUND, Grid, Palette, Picture, Puzzle, Rgb, Warning, limits};
use crate::solve::{Budget, Options, Stop};

const DEFAULT_SIDE: usize = 30;

/// Makes a puzzle of an image with the defaults of [`ImageImport`], but for its
/// [size](ImageImport::with_size) and its number of [colours](ImageImport::with_colors).
///
/// The puzzle may have other solutions than its goal.
pub fn import_image(bytes: &[u8], size: (usize, usize), colors: usize) -> Result<Puzzle> {
    let import = ImageImport::new().with_size(size.0, size.1).with_colors(colors);
    Ok(import.run(bytes, &Options::default())?.puzzle)
}

/// How to make a puzzle of a PNG, JPEG, GIF, BMP or WebP image. Nothing is checked until
/// [`run`](Self::run).
///
/// ```
/// use nonorow::{Difficulty, ImageImport, Options, RepairGoal};
///
/// let (image, options) = (std::fs::read("examples/snowman.png")?, Options::default());
/// let import = ImageImport::new().with_size(20, 0).with_goal(RepairGoal::Line);
/// let puzzle = import.run(&image, &options)?.puzzle;
/// assert_eq!(puzzle.check(&options).difficulty, Some(Difficulty::Line));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageImport {
    /// `None` for the grid of pixel art.
    size: Option<(usize, usize)>,
    colors: usize,
    palette: Option<Vec<Rgb>>,
    threshold: Option<u8>,
    inverts: bool,
    crop: Option<Area>,
    trims: bool,
    goal: Option<RepairGoal>,
}

/// The result of [`ImageImport::run`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The puzzle, with its picture stored, and any [warnings](Puzzle::warnings).
    pub puzzle: Puzzle,
    /// The cells that were changed to meet the goal.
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
            crop: None,
            trims: true,
            goal: None,
        }
    }
}

impl ImageImport {
    /// A plain puzzle of the image without its margins, at the default size.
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
    pub fn with_goal(mut self, goal: RepairGoal) -> Self {
        self.goal = Some(goal);
        self
    }

    /// Makes the puzzle. It fails with [`Stopped`](crate::ErrorKind::Stopped) if a limit of
    /// `options` comes before there is one that meets the goal.
    pub fn run(&self, bytes: &[u8], options: &Options) -> Result<Imported> {
        self.check()?;
        let budget = &mut Budget::new(options);
        let (width, height) = self.size.unwrap_or_default();
        let enough = ((2 * width).max(MOST_SAMPLES), (2 * height).max(MOST_SAMPLES));
        let bitmap = decode(bytes, self.crop, enough, budget)?;
        let mut warnings = Vec::new();
        if !bitmap.is_whole {
            warnings
                .push(Warning::new("the file is cut short, so part of the image may be missing"));
        }
        let (scene, is_trimmed) = self.frame(bitmap, &mut warnings, budget)?;
        let (puzzle, sureness) = self.paint(&scene, is_trimmed)?;
        if puzzle.rows().all(<[_]>::is_empty) {
            warnings.push(Warning::new("no cell is filled: nothing in the image stands out"));
        }

        let mut imported = Imported { puzzle, changes: Vec::new(), stopped_by: None };
        if let Some(goal) = self.goal {
            let rules = RepairRules::new(goal, RepairMethod::Picture);
            let repair = imported.puzzle.repair_within(&rules, Some(&sureness), budget)?;
            let (puzzle, changes, stopped_by) = (repair.puzzle, repair.changes, repair.stopped_by);
            imported = Imported { puzzle, changes, stopped_by };
        }
        imported.puzzle = warnings.into_iter().fold(imported.puzzle, Puzzle::with_warning);
        Ok(imported)
    }

    fn check(&self) -> Result<()> {
        let (width, height) = self.size.unwrap_or_default();
        limits::check_size(width.max(1), height.max(1))?;
        let inks = self.palette.as_ref().map_or(self.colors, Vec::len);
        limits::check_colors(inks.saturating_add(1))?;
        if inks == 0 {
            return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
        }
        if (inks > 1 || self.palette.is_some()) && (self.inverts || self.threshold.is_some()) {
            let setting = if self.inverts { "inverting" } else { "a threshold" };
            return Err(Error::invalid(format!("{setting} is for plain puzzles, not for colours")));
        }
        Ok(())
    }

    /// Settles what part of the image is used and at what size, and says whether it was trimmed.
    fn frame(
        &self,
        mut bitmap: Bitmap,
        warnings: &mut Vec<Warning>,
        budget: &mut Budget,
    ) -> Result<(Scene, bool)> {
        let stopped = |stop: Stop| stop.before("the image was read");
        let asked = self.size.unwrap_or_default();
        let is_small = bitmap.size().0.max(bitmap.size().1) <= PIXEL_ART_SIDE;
        let is_own_size = |size: (usize, usize)| [size, (size.0, 0), (0, size.1)].contains(&asked);
        let mut is_cell_for_pixel = is_own_size(bitmap.size()) || (is_small && asked == (0, 0));
        match PixelGrid::of(&bitmap, budget).map_err(stopped)? {
            Some(grid) if self.size.is_none() || (grid.is_convincing && is_own_size(grid.size)) => {
                limits::check_size(grid.size.0, grid.size.1)?;
                (bitmap, is_cell_for_pixel) = (grid.shrink(&bitmap), true);
            }
            Some(PixelGrid { is_convincing: true, size: (width, height), .. }) => {
                let advice = "ask for the automatic size to keep its pixels";
                let text =
                    format!("this looks like {width}x{height} pixel art, enlarged: {advice}");
                warnings.push(Warning::new(text).with_remedy(Remedy::AutoSize));
            }
            None if self.size.is_none() && !is_small => warnings.push(Warning::new(format!(
                "found no grid of pixel art, so the longer side has {DEFAULT_SIDE} cells"
            ))),
            _ => {}
        }

        if !is_cell_for_pixel && self.threshold.is_none() && !Backdrop::of(&bitmap).is_even() {
            whiten_paper(&mut bitmap, budget).map_err(stopped)?;
        }
        let backdrop = Backdrop::of(&bitmap).with_shadows(&bitmap, budget).map_err(stopped)?;
        let may_trim = self.trims && (self.size.is_none() || !is_cell_for_pixel);
        let subject =
            if may_trim { backdrop.subject(&bitmap, budget).map_err(stopped)? } else { None };
        let is_trimmed = subject.is_some_and(|area| area.size() != bitmap.size());
        subject.inspect(|&area| bitmap.crop(area));
        let size = if is_cell_for_pixel { bitmap.size() } else { fitted(asked, bitmap.size()) };
        limits::check_size(size.0, size.1)?;
        let keeps_shape = is_trimmed && asked.0 > 0 && asked.1 > 0;
        Ok((Scene::new(&bitmap, backdrop, size, keeps_shape, budget).map_err(stopped)?, is_trimmed))
    }

    /// The puzzle, and how sure the image is of each cell.
    fn paint(&self, scene: &Scene, is_trimmed: bool) -> Result<(Puzzle, Grid<u8>)> {
        let ballots = match (&self.palette, self.threshold) {
            (Some(inks), _) => colored::by_palette(scene, inks),
            (None, Some(threshold)) => plain::by_threshold(scene, threshold),
            (None, None) if self.colors == 1 => plain::by_subject(scene),
            (None, None) => colored::by_count(scene, self.colors),
        };
        let (picture, sureness) = ballots.count(is_trimmed);
        let (picture, palette) = match (&self.palette, self.colors) {
            (Some(_), _) => (picture, named_palette(&ballots.colors)?),
            (None, 1) => {
                let flips = self.inverts != (ballots.colors[0] == Rgb::BLACK);
                (picture.map(|color| color ^ u8::from(flips)), Palette::plain())
            }
            (None, _) => without_unused(&picture, &ballots.colors)?,
        };
        Ok((Puzzle::from_picture(picture, palette)?, sureness))
    }
}

fn fitted(asked: (usize, usize), (across, down): (usize, usize)) -> (usize, usize) {
    let scaled = |side: usize, to: usize, from: usize| {
        ((side as f64 * to as f64 / from as f64).round() as usize).max(1)
    };
    match asked {
        (0, 0) if across >= down => fitted((DEFAULT_SIDE, 0), (across, down)),
        (0, 0) => fitted((0, DEFAULT_SIDE), (across, down)),
        (width, 0) => (width, scaled(down, width, across)),
        (0, height) => (scaled(across, height, down), height),
        size => size,
    }
}

fn without_unused(picture: &Picture, colors: &[Rgb]) -> Result<(Picture, Palette)> {
    let used = picture.cells().iter().fold(1u64 << BACKGROUND, |used, color| used | 1 << color);
    let kept: Vec<Rgb> =
        (0..colors.len()).filter(|i| used >> i & 1 == 1).map(|i| colors[i]).collect();
    let index = |color: u8| (used & ((1 << color) - 1)).count_ones() as u8;
    Ok((picture.map(index), named_palette(&kept)?))
}
