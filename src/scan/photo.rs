//! The image, at its working size and at each half of that.

use image::{GrayImage, Luma, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::point::Point;
use crate::format::support::colors::over_white;
use crate::image::{Bitmap, brightness};
use crate::puzzle::Rgb;
use crate::solve::{Budget, Stop};

/// A larger image is reduced. This leaves a tablet's screenshot whole.
const MOST_PIXELS: usize = 6 << 20;
/// No smaller copy is made of an image with a side this short.
const SHORT_SIDE: u32 = 200;

pub struct Photo {
    /// The largest first.
    pub levels: Vec<Level>,
    /// Whether it is as free of grain as a screenshot.
    pub is_screen: bool,
}

/// The image at one size.
pub struct Level {
    pub color: RgbImage,
    pub gray: GrayImage,
    /// Its size as a share of the largest.
    pub scale: f32,
}

impl Photo {
    pub fn new(bitmap: &Bitmap, budget: &mut Budget) -> Result<Self, Stop> {
        let (width, height) = bitmap.size();
        let factor = ((width * height) as f32 / MOST_PIXELS as f32).sqrt().ceil() as usize;
        let color =
            reduced((width, height), factor, budget, |x, y| over_white(bitmap.pixel(x, y)))?;
        let mut levels = vec![Level::new(color, 1.0)];
        while let Some(Level { color, scale, .. }) = levels.last()
            && color.width().min(color.height()) > SHORT_SIDE
        {
            let size = (color.width() as usize, color.height() as usize);
            let half = reduced(size, 2, budget, |x, y| color_at(color, x, y))?;
            levels.push(Level::new(half, scale / 2.0));
        }
        let samples = levels[0].gray.chunks_exact(4).step_by(7);
        let is_screen = 3 * samples.clone().filter(|it| it[0] == it[3]).count() > samples.len();
        Ok(Self { levels, is_screen })
    }

    /// The smallest copy in which `length` still spans this many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.scale >= pixels).unwrap_or(&self.levels[0])
    }

    /// How far `point` is from the nearest edge. It is negative outside the image.
    pub fn room_at(&self, point: Point) -> f32 {
        let (width, height) = self.levels[0].gray.dimensions();
        point.x.min(point.y).min(width as f32 - point.x).min(height as f32 - point.y)
    }
}

impl Level {
    fn new(color: RgbImage, scale: f32) -> Self {
        let mut gray = GrayImage::new(color.width(), color.height());
        for (gray, &pixel) in gray.iter_mut().zip(color.as_chunks().0) {
            *gray = brightness(Rgb(pixel));
        }
        Self { color, gray, scale }
    }

    /// The brightness between the pixels, unrounded, since a faint rule is a few steps deep.
    #[inline]
    pub fn brightness_at(&self, point: Point) -> f32 {
        let around = |place: f32, side: u32| {
            let place = (place * self.scale - 0.5).clamp(0.0, side as f32 - 1.0);
            (place as u32, (place as u32 + 1).min(side - 1), place - (place as u32) as f32)
        };
        let (left, right, across) = around(point.x, self.gray.width());
        let (top, bottom, down) = around(point.y, self.gray.height());
        let along = |y: u32| {
            let (Luma([from]), Luma([to])) = (self.gray[(left, y)], self.gray[(right, y)]);
            f32::from(from) * (1.0 - across) + f32::from(to) * across
        };
        along(top) * (1.0 - down) + along(bottom) * down
    }

    /// An image of this size, each of whose points shows the place that `source` gives for it.
    pub fn warped(
        &self,
        (width, height): (usize, usize),
        source: impl Fn(f32, f32) -> Point + Send + Sync,
    ) -> RgbImage {
        let mut out = RgbImage::new(width as u32, height as u32);
        let mapping = |x: f32, y: f32| {
            let Point { x, y } = source(x + 0.5, y + 0.5) * self.scale;
            (x - 0.5, y - 0.5)
        };
        warp_into_with(&self.color, mapping, Interpolation::Bilinear, Border::Replicate, &mut out);
        out
    }
}

#[inline]
pub fn color_at(image: &RgbImage, x: usize, y: usize) -> Rgb {
    Rgb(image.as_chunks().0[y * image.width() as usize + x])
}

/// Averages squares of `factor` pixels a side, straight from their source and within the budget.
fn reduced(
    (width, height): (usize, usize),
    factor: usize,
    budget: &mut Budget,
    pixel: impl Fn(usize, usize) -> Rgb,
) -> Result<RgbImage, Stop> {
    let (across, down) = (factor.min(width), factor.min(height));
    let mut out = RgbImage::new((width / across) as u32, (height / down) as u32);
    let share = 1.0 / (across * down) as f32;
    for (y, row) in out.chunks_exact_mut(width / across * 3).enumerate() {
        budget.spend(width * down / 2)?;
        for (x, mean) in row.as_chunks_mut().0.iter_mut().enumerate() {
            let mut sum = [0_u32; 3];
            for y in y * down..(y + 1) * down {
                for x in x * across..(x + 1) * across {
                    sum.iter_mut().zip(pixel(x, y).0).for_each(|(sum, it)| *sum += u32::from(it));
                }
            }
            *mean = sum.map(|sum| (sum as f32 * share + 0.5) as u8);
        }
    }
    Ok(out)
}
