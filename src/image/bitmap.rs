//! Decoded pixels, seen upright and cropped without a copy.

use crate::error::{Error, Result};

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub fn whole((width, height): (usize, usize)) -> Self {
        Self { left: 0, top: 0, width, height }
    }

    pub fn size(self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Refuses a crop that is not a part of an image of this size.
    pub fn check_within(self, (across, down): (usize, usize)) -> Result<()> {
        let Self { left, top, width, height } = self;
        if width == 0 || height == 0 {
            return Err(Error::invalid(format!("a crop of {width}x{height} holds no pixels")));
        }
        if left.saturating_add(width) > across || top.saturating_add(height) > down {
            return Err(Error::invalid(format!(
                "a crop of {width}x{height} at {left},{top} leaves the {across}x{down} image"
            )));
        }
        Ok(())
    }
}

/// How to find an upright pixel in the stored image: swap its coordinates, then mirror them.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    swaps: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Orientation {
    /// Upright, if `exif` is missing or damaged.
    pub fn of(exif: Option<&[u8]>) -> Self {
        let tiff = exif.map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
        let found = tiff.and_then(image::metadata::Orientation::from_exif_chunk);
        let code = found.map_or(1, image::metadata::Orientation::to_exif);
        Self {
            swaps: matches!(code, 5..=8),
            mirrors_x: matches!(code, 2 | 3 | 7 | 8),
            mirrors_y: matches!(code, 3 | 4 | 6 | 7),
        }
    }

    /// The upright size of a stored one, or the reverse.
    pub fn turn(self, (width, height): (usize, usize)) -> (usize, usize) {
        if self.swaps { (height, width) } else { (width, height) }
    }
}

pub struct Bitmap {
    bytes: Vec<u8>,
    /// Grey, grey and alpha, RGB or RGBA.
    channels: usize,
    stored_size: (usize, usize),
    orientation: Orientation,
    view: Area,
    /// Whether compression has left noise around its edges.
    pub is_lossy: bool,
    /// False if the file ended early, and the codec made up the rest.
    pub is_whole: bool,
}

impl Bitmap {
    pub fn new(bytes: Vec<u8>, stored_size: (usize, usize), orientation: Orientation) -> Self {
        let channels = bytes.len() / (stored_size.0 * stored_size.1);
        let view = Area::whole(orientation.turn(stored_size));
        Self { bytes, channels, stored_size, orientation, view, is_lossy: false, is_whole: true }
    }

    pub fn size(&self) -> (usize, usize) {
        self.view.size()
    }

    /// Narrows the view to `part` of it.
    pub fn crop(&mut self, part: Area) {
        self.view =
            Area { left: self.view.left + part.left, top: self.view.top + part.top, ..part };
    }

    /// As [`crop`](Self::crop), for a part that the caller may have named, and named wrongly.
    pub fn cropped(mut self, part: Option<Area>) -> Result<Self> {
        if let Some(part) = part {
            part.check_within(self.size())?;
            self.crop(part);
        }
        Ok(self)
    }

    #[inline]
    fn offset(&self, x: usize, y: usize) -> usize {
        let (width, height) = self.stored_size;
        let (x, y) = self.orientation.turn((x + self.view.left, y + self.view.top));
        let x = if self.orientation.mirrors_x { width - 1 - x } else { x };
        let y = if self.orientation.mirrors_y { height - 1 - y } else { y };
        (y * width + x) * self.channels
    }

    /// A pixel's grey, or its red, green and blue.
    pub fn color_mut(&mut self, x: usize, y: usize) -> &mut [u8] {
        let (offset, length) = (self.offset(x, y), if self.channels < 3 { 1 } else { 3 });
        &mut self.bytes[offset..][..length]
    }

    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> Pixel {
        match self.bytes[self.offset(x, y)..][..self.channels] {
            [gray] => [gray, gray, gray, u8::MAX],
            [gray, alpha] => [gray, gray, gray, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            ref rgb => [rgb[0], rgb[1], rgb[2], u8::MAX],
        }
    }
}

/// The most that two pixels differ in any channel. The colour of a clear pixel does not count.
#[inline]
pub fn difference(first: Pixel, second: Pixel) -> u8 {
    let color = (0..3).map(|channel| first[channel].abs_diff(second[channel])).fold(0, u8::max);
    color.min(first[3]).min(second[3]).max(first[3].abs_diff(second[3]))
}
