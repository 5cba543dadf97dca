//! The picture that an image gives at one size, before any cell is changed.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::backdrop::border;
use super::frame::Frame;
use super::import::{ImageImport, Imported};
use super::{colored, plain};
use crate::author::{Repair, RepairGoal, RepairMethod, RepairRules};
use crate::error::Result;
use crate::format::support::colors::named_palette;
use crate::puzzle::{BACKGROUND, Grid, Palette, Picture, Puzzle, Rgb};
use crate::solve::Budget;

#[derive(Clone)]
pub struct Painting {
    pub picture: Picture,
    pub palette: Palette,
    /// How sure the image is of each cell.
    pub sureness: Grid<u8>,
}

impl Painting {
    pub fn new(
        import: &ImageImport,
        frame: &Frame,
        size: (usize, usize),
        budget: &mut Budget,
    ) -> Result<Self> {
        let scene = &frame.scene(size, budget)?;
        let ballots = match (&import.palette, import.threshold) {
            (Some(inks), _) => colored::by_palette(scene, inks),
            (None, Some(threshold)) => plain::by_threshold(scene, threshold),
            (None, None) if import.is_silhouette => plain::by_shape(scene),
            (None, None) if import.colors == 1 => plain::by_subject(scene),
            (None, None) => colored::by_count(scene, import.colors),
        };
        let (picture, sureness) = ballots.count(frame.is_trimmed);
        let (picture, palette) = match (&import.palette, import.colors) {
            (Some(_), _) => (picture, named_palette(&ballots.colors)?),
            (None, 1) => (picture, Palette::plain()),
            (None, _) => without_unused(&picture, &ballots.colors)?,
        };
        let mut painting = Self { picture, palette, sureness };
        if import.is_silhouette {
            painting.fill_holes(usize::MAX);
        }
        let is_plain = import.palette.is_none() && import.colors == 1;
        if is_plain && import.inverts != (ballots.colors[0] == Rgb::BLACK) {
            painting.picture = painting.picture.map(|color| color ^ 1);
        }
        Ok(painting)
    }

    /// Whether it has one ink, and a border that is mostly blank. Otherwise its holes may be its subject.
    pub fn is_ink_on_paper(&self) -> bool {
        let (blank, inked): (Vec<u8>, _) = border(&self.picture).partition(|&it| it == BACKGROUND);
        self.palette.len() == 2 && blank.len() > inked.len() / 2
    }

    /// Fills each blank area of at most `most` cells that the ink encloses.
    pub fn fill_holes(&mut self, most: usize) {
        let (width, height) = (self.picture.width() as u32, self.picture.height() as u32);
        let is_blank = |x, y| self.picture[(y as usize, x as usize)] == BACKGROUND;
        // A blank frame joins all that is not enclosed, and its label is that of the first pixel.
        let blanks = GrayImage::from_fn(width + 2, height + 2, |x, y| {
            let is_frame = x == 0 || y == 0 || x > width || y > height;
            Luma([u8::from(is_frame || is_blank(x - 1, y - 1))])
        });
        let labels = connected_components(&blanks, Connectivity::Four, Luma([0]));
        let mut areas = vec![0; labels.len()];
        labels.iter().for_each(|&label| areas[label as usize] += 1);
        for (x, y, &Luma([label])) in labels.enumerate_pixels() {
            if label != 0 && label != labels[(0, 0)][0] && areas[label as usize] <= most {
                let at = (y as usize - 1, x as usize - 1);
                (self.picture[at], self.sureness[at]) = (1, u8::MAX);
            }
        }
    }

    /// Its puzzle, with the least sure cells changed until it meets `goal`.
    pub fn repaired(&self, goal: Option<RepairGoal>, budget: &mut Budget) -> Result<Imported> {
        let puzzle = Puzzle::from_picture(self.picture.clone(), self.palette.clone())?;
        let Some(goal) = goal else {
            return Ok(Imported { puzzle, changes: Vec::new(), stopped_by: None });
        };
        let rules = RepairRules::new(goal, RepairMethod::Picture);
        let Repair { puzzle, changes, stopped_by, .. } =
            puzzle.repair_within(&rules, Some(&self.sureness), budget)?;
        Ok(Imported { puzzle, changes, stopped_by })
    }
}

fn without_unused(picture: &Picture, colors: &[Rgb]) -> Result<(Picture, Palette)> {
    let used = picture.cells().iter().fold(1u64 << BACKGROUND, |used, color| used | 1 << color);
    let kept: Vec<Rgb> =
        (0..colors.len()).filter(|i| used >> i & 1 == 1).map(|i| colors[i]).collect();
    let index = |color: u8| (used & ((1 << color) - 1)).count_ones() as u8;
    Ok((picture.map(index), named_palette(&kept)?))
}
