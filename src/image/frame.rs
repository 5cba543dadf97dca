//! Settles what part of an image is used, and whether its pixels are the cells.

use super::backdrop::Backdrop;
use super::bitmap::Bitmap;
use super::import::ImageImport;
use super::lighting::whiten_paper;
use super::pixel_art::PixelGrid;
use super::scene::Scene;
use crate::error::{Error, Remedy, Result};
use crate::format::PIXEL_ART_SIDE;
use crate::puzzle::{Warning, limits};
use crate::solve::{Budget, Stop};

const DEFAULT_SIDE: usize = 30;

pub struct Frame {
    bitmap: Bitmap,
    backdrop: Backdrop,
    /// In cells.
    pub size: (usize, usize),
    /// Whether the caller left the size to us.
    pub is_free: bool,
    /// Whether a pixel is a cell.
    pub is_exact: bool,
    pub is_trimmed: bool,
    keeps_shape: bool,
}

impl Frame {
    pub fn new(
        import: &ImageImport,
        mut bitmap: Bitmap,
        warnings: &mut Vec<Warning>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (asked, is_auto) = (import.size.unwrap_or_default(), import.size.is_none());
        let longer = bitmap.size().0.max(bitmap.size().1);
        let is_small = longer <= PIXEL_ART_SIDE;
        // A level is mostly a matter of size, so it takes the place of the default.
        let is_level_sized = import.level.is_some() && import.size == Some((0, 0));
        let is_own_size = |size: (usize, usize)| [size, (size.0, 0), (0, size.1)].contains(&asked);
        let mut is_exact =
            is_own_size(bitmap.size()) || (is_small && asked == (0, 0) && !is_level_sized);
        let grid = PixelGrid::of(&bitmap, budget).map_err(stopped)?;
        let grid_size = grid.as_ref().map(|grid| grid.size);
        match grid {
            Some(grid) if is_auto || (grid.is_convincing && is_own_size(grid.size)) => {
                limits::check_size(grid.size.0, grid.size.1)?;
                (bitmap, is_exact) = (grid.shrink(&bitmap), true);
            }
            Some(PixelGrid { is_convincing: true, size: (width, height), .. }) => {
                let advice = "ask for the automatic size to keep its pixels";
                let text =
                    format!("this looks like {width}x{height} pixel art, enlarged: {advice}");
                warnings.push(Warning::new(text).with_remedy(Remedy::AutoSize));
            }
            None if is_auto && !is_small => {
                let text = "found no grid of pixel art, so the size is as if none were asked for";
                warnings.push(Warning::new(text));
            }
            _ => {}
        }

        if !is_exact && import.threshold.is_none() && !Backdrop::of(&bitmap).is_even() {
            whiten_paper(&mut bitmap, budget).map_err(stopped)?;
        }
        let backdrop = Backdrop::of(&bitmap).with_shadows(&bitmap, budget).map_err(stopped)?;
        let may_trim = import.trims && (is_auto || !is_exact);
        let subject =
            if may_trim { backdrop.subject(&bitmap, budget).map_err(stopped)? } else { None };
        let is_trimmed = subject.is_some_and(|area| area.size() != bitmap.size());
        subject.inspect(|&area| bitmap.crop(area));
        let size = match asked {
            _ if is_exact => bitmap.size(),
            (0, 0) => within(DEFAULT_SIDE.min(longer), bitmap.size()),
            _ => fitted(asked, bitmap.size()),
        };
        limits::check_size(size.0, size.1)?;
        // A grid with few edges may be chance, but not if it is just what was asked for.
        is_exact |= !is_trimmed && asked != (0, 0) && grid_size == Some(size);
        let (is_free, keeps_shape) =
            (asked == (0, 0) && !is_exact, is_trimmed && asked.0 > 0 && asked.1 > 0);
        Ok(Self { bitmap, backdrop, size, is_free, is_exact, is_trimmed, keeps_shape })
    }

    /// The size in the subject's proportions whose longer side is `side`.
    pub fn size_within(&self, side: usize) -> (usize, usize) {
        within(side, self.bitmap.size())
    }

    pub fn scene(&self, size: (usize, usize), budget: &mut Budget) -> Result<Scene> {
        Scene::new(&self.bitmap, self.backdrop, size, self.keeps_shape, budget).map_err(stopped)
    }
}

fn stopped(stop: Stop) -> Error {
    stop.before("the image was read")
}

fn within(side: usize, (across, down): (usize, usize)) -> (usize, usize) {
    fitted(if across >= down { (side, 0) } else { (0, side) }, (across, down))
}

fn fitted(asked: (usize, usize), (across, down): (usize, usize)) -> (usize, usize) {
    let scaled = |side: usize, to: usize, from: usize| {
        ((side as f64 * to as f64 / from as f64).round() as usize).max(1)
    };
    match asked {
        (width, 0) => (width, scaled(down, width, across)),
        (0, height) => (scaled(across, height, down), height),
        size => size,
    }
}
