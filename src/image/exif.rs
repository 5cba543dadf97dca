//! Which way up a camera was held.

const ORIENTATION_TAG: usize = 0x112;
const ENTRY_BYTES: usize = 12;

/// How to find an upright pixel in the stored image: swap its coordinates, then mirror them.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    pub swaps: bool,
    pub mirrors_x: bool,
    pub mirrors_y: bool,
}

impl Orientation {
    /// Upright, if `exif` is missing or damaged.
    pub fn of(exif: Option<&[u8]>) -> Self {
        let code = exif.and_then(orientation_code).unwrap_or(1);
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

/// EXIF data is a TIFF header and a directory of tagged entries.
fn orientation_code(exif: &[u8]) -> Option<usize> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..)?.get(..length)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if tiff.starts_with(b"II") { bytes.rfold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + index * ENTRY_BYTES);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))? + 8, 2)
}
