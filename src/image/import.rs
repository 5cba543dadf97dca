//! Turning an ordinary image into a puzzle.

use std::io::Cursor;
use std::ops::Range;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};

use crate::format::check_palette;
use super::quantize::{Swatches, dark_threshold};
use crate::format::support::colors::{named_palette, over_white};
use crate::format::support::quote::shortened;
use crate::format::support::{check_file_size, malformed, over_limit};
use crate::limits::{self, MAX_FILE_BYTES};
use crate::{Error, Grid, Palette, Picture, Puzzle, Result, Rgb};

/// An image up to this size is taken for pixel art, and keeps its size unless asked.
const PIXEL_ART_SIDE: usize = 100;
const DEFAULT_SIDE: usize = 30;
/// A background this close to white, in squared distance, is white paper.
const NEARLY_WHITE: u32 = 3 * 24 * 24;

/// Makes a puzzle of a PNG or JPEG image, with the reduced image as its goal.
///
/// `size` is the width and the height. A side of 0 follows the image's proportions. With both 0,
/// an image up to 100 pixels a side keeps its size, and a larger one gets 30 cells on its longer
/// side. `colors` is the most colours beside the background; with 1, dark cells are filled.
///
/// The puzzle may have other solutions than its goal.
pub fn import_image(bytes: &[u8], size: (usize, usize), colors: usize) -> Result<Puzzle> {
    limits::check_size(size.0.max(1), size.1.max(1))?;
    limits::check_colors(colors.saturating_add(1))?;
    if colors == 0 {
        return Err(Error::invalid("a puzzle needs at least one colour beside the background"));
    }
    let image = decode(bytes)?;
    let (width, height) = fitted_size(size, image.width() as usize, image.height() as usize);
    limits::check_size(width, height)?;
    let patches = Patches { image, width, height };
    let (picture, palette) =
        if colors == 1 { (patches.plain()?, Palette::plain()) } else { patches.colored(colors)? };
    Puzzle::from_picture(picture, palette)
}

fn decode(bytes: &[u8]) -> Result<RgbaImage> {
    check_file_size(bytes.len() as u64)?;
    check_palette(bytes)?;
    let too_large =
        || over_limit("the image unpacks past the limit of 64 MiB: scale it down first");
    let failure = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        ImageError::Unsupported(_) => malformed("this is not a PNG or JPEG image that we can read"),
        _ => malformed(format!("bad image: {}", shortened(error.to_string().trim(), 160))),
    };
    let mut reader = ImageReader::new(Cursor::new(bytes));
    reader.set_format(image::guess_format(bytes).map_err(failure)?);
    let mut bounds = Limits::default();
    bounds.max_alloc = Some(MAX_FILE_BYTES as u64);
    reader.limits(bounds);
    let mut decoder = reader.into_decoder().map_err(failure)?;
    let (width, height) = decoder.dimensions();
    let as_rgb = (u64::from(width) * u64::from(height)).saturating_mul(3);
    check_file_size(decoder.total_bytes().max(as_rgb)).map_err(|_| too_large())?;
    if as_rgb == 0 {
        return Err(malformed("the image has no pixels"));
    }
    let orientation = decoder.orientation().map_err(failure)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(failure)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn fitted_size(size: (usize, usize), across: usize, down: usize) -> (usize, usize) {
    let scaled = |side: usize, to: usize, from: usize| {
        ((side as f64 * to as f64 / from as f64).round() as usize).max(1)
    };
    match size {
        (0, 0) if across.max(down) <= PIXEL_ART_SIDE => (across, down),
        (0, 0) if across >= down => fitted_size((DEFAULT_SIDE, 0), across, down),
        (0, 0) => fitted_size((0, DEFAULT_SIDE), across, down),
        (width, 0) => (width, scaled(down, width, across)),
        (0, height) => (scaled(across, height, down), height),
        size => size,
    }
}

/// An image cut into a patch for each cell.
struct Patches {
    image: RgbaImage,
    width: usize,
    height: usize,
}

impl Patches {
    fn pixels(&self, cell: usize) -> impl Iterator<Item = Rgb> {
        let span = |index: usize, cells: usize, pixels: u32| -> Range<u32> {
            let edge = |index: usize| (index as u64 * u64::from(pixels) / cells as u64) as u32;
            edge(index)..edge(index + 1).max(edge(index) + 1)
        };
        let across = span(cell % self.width, self.width, self.image.width());
        span(cell / self.width, self.height, self.image.height())
            .flat_map(move |y| across.clone().map(move |x| over_white(self.image[(x, y)].0)))
    }

    fn grid(&self, cell: impl FnMut(usize) -> u8) -> Result<Grid<u8>> {
        Grid::new(self.width, self.height, (0..self.width * self.height).map(cell).collect())
    }

    fn plain(&self) -> Result<Picture> {
        let grays = self.grid(|cell| {
            let add = |(sum, count), rgb: Rgb| (sum + u64::from(brightness(rgb)), count + 1);
            let (sum, count) = self.pixels(cell).fold((0, 0u64), add);
            (sum / count) as u8
        })?;
        let threshold = dark_threshold(grays.cells());
        Ok(grays.map(|value| u8::from(value <= threshold)))
    }

    /// Each cell takes the commonest colour of its patch: an average would invent edge colours.
    fn colored(&self, colors: usize) -> Result<(Picture, Palette)> {
        let swatches =
            Swatches::of(self.image.pixels().map(|pixel| over_white(pixel.0)), colors + 1);
        let picture =
            self.grid(|cell| commonest(self.pixels(cell).map(|rgb| swatches.nearest(rgb))))?;
        let on_edge = |&((row, column), _): &_| {
            row == 0 || column == 0 || row == self.height - 1 || column == self.width - 1
        };
        let value = |swatch: u8| swatches.colors[usize::from(swatch)];
        let mut shown: Vec<u8> = (0..swatches.colors.len() as u8).collect();
        shown.retain(|swatch| picture.cells().contains(swatch));
        let whitest = shown.iter().copied().min_by_key(|&s| value(s).distance(Rgb::WHITE));
        let paper = whitest.filter(|&swatch| value(swatch).distance(Rgb::WHITE) <= NEARLY_WHITE);
        let edge = || commonest(picture.entries().filter(on_edge).map(|(_, swatch)| swatch));
        let background = paper.unwrap_or_else(edge);
        shown.sort_by_key(|&swatch| swatch != background);
        let mut values: Vec<Rgb> = shown.iter().map(|&swatch| value(swatch)).collect();
        if paper.is_some() {
            values[0] = Rgb::WHITE;
        }
        let index = |swatch| shown.iter().position(|&other| other == swatch).unwrap_or(0) as u8;
        Ok((picture.map(index), named_palette(&values)?))
    }
}

fn commonest(swatches: impl Iterator<Item = u8>) -> u8 {
    let mut counts = [0u32; limits::MAX_COLORS];
    swatches.for_each(|swatch| counts[usize::from(swatch)] += 1);
    (0..counts.len()).max_by_key(|&swatch| counts[swatch]).unwrap_or(0) as u8
}

/// How light a colour looks, from 0 to 255.
fn brightness(Rgb([red, green, blue]): Rgb) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
}
