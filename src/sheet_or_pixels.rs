//! Tells an image of a puzzle's sheet from a picture with a pixel a cell, and both from an
//! ordinary image. `docs/images.md` states the rule.

use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::format::{Format, Reader, has_our_encoding, is_drawing, is_image, needs_import};
use crate::image::{ImageImport, Imported, warn_if_ambiguous};
use crate::puzzle::{Puzzle, Run, Warning};
use crate::scan::{Scan, scan};
use crate::solve::{Budget, Options};

/// Past this, another program's PNG is likelier a screenshot or a drawing than a puzzle's cells.
const LARGEST_FOREIGN_SIDE: usize = 256;

/// The result of [`scan_or_import`].
#[derive(Clone, Debug)]
pub enum FromImage {
    /// The image shows a puzzle.
    Sheet(Box<Scan>),
    /// Each pixel is a cell, in its own colour.
    Pixels(Puzzle),
    /// It is an ordinary image.
    Imported(Imported),
}

enum Seen {
    Sheet(Box<Scan>),
    Pixels(Box<Puzzle>),
    /// With its size, if it can be read as a pixel a cell.
    Ordinary(Option<(usize, usize)>),
}

/// For a file that may be anything: [`scan`]s it if it is a screenshot or a photograph of a puzzle.
///
/// `None` means that [`parse`](crate::parse) should read it: it is no image, or a PNG with a pixel
/// a cell. An image that is neither is an error of the kind [`NoPuzzle`](ErrorKind::NoPuzzle), with
/// the remedy [`ImportImage`](Remedy::ImportImage).
///
/// ```
/// use nonorow::{Drawing, Format, Options, Style, encode, load, scan_if_sheet};
///
/// let (puzzle, options) = (load("examples/puzzles/teacup.non", None, None)?, Options::default());
/// assert!(scan_if_sheet(&Drawing::new(&puzzle).render(Style::Png)?, &options)?.is_some());
/// assert!(scan_if_sheet(&encode(&[puzzle], Format::Png, &options)?.bytes, &options)?.is_none());
/// # Ok::<(), nonorow::Error>(())
/// ```
pub fn scan_if_sheet(bytes: &[u8], options: &Options) -> Result<Option<Scan>> {
    if !is_image(bytes) {
        return Ok(None);
    }
    match look_at(bytes, options)? {
        Seen::Sheet(scan) => Ok(Some(*scan)),
        Seen::Pixels(_) => Ok(None),
        Seen::Ordinary(Some((width, height))) if width.max(height) <= LARGEST_FOREIGN_SIDE => {
            Ok(None)
        }
        Seen::Ordinary(size) => Err(neither(size.is_some())),
    }
}

/// The puzzle of any image, where no settings are given. A sheet is scanned. Pixel art, and a picture
/// that nonorow saved, keep their cells and colours, with a warning if they are not unique. Any other
/// image is imported with the defaults of [`ImageImport`]. The limits hold for each of those steps.
pub fn scan_or_import(bytes: &[u8], options: &Options) -> Result<FromImage> {
    Ok(match look_at(bytes, options)? {
        Seen::Sheet(scan) if is_mirage(&scan) => {
            let mut imported = ImageImport::new().run(bytes, options)?;
            let doubt = "this was taken for a picture. If it shows a grid with clues, scan it";
            imported.puzzle = imported.puzzle.with_warning(Warning::new(doubt));
            FromImage::Imported(imported)
        }
        Seen::Sheet(scan) => FromImage::Sheet(scan),
        Seen::Pixels(puzzle) => {
            FromImage::Pixels(warn_if_ambiguous(*puzzle, &Budget::new(options)))
        }
        Seen::Ordinary(_) => FromImage::Imported(ImageImport::new().run(bytes, options)?),
    })
}

fn look_at(bytes: &[u8], options: &Options) -> Result<Seen> {
    let reader = Reader::new().with_format(Some(Format::Png)).with_options(options);
    let pixels = match reader.parse(bytes, None, None) {
        Ok(pixels) if !is_in_doubt(&pixels) => return Ok(Seen::Pixels(pixels.into())),
        Err(error) if error.remedy() != Some(Remedy::ImportImage) => return Err(error),
        read => read.ok(),
    };
    let is_ours = pixels.is_some() && has_our_encoding(bytes);
    let may_be_saved_picture = is_ours && !pixels.as_ref().is_some_and(is_drawing);
    match (scan(bytes, options), pixels) {
        // Another program may encode a screenshot just as we do a picture.
        (Ok(scan), _) if scan.clues_confirmed || !may_be_saved_picture => {
            Ok(Seen::Sheet(scan.into()))
        }
        (Err(error), _) if error.kind() != ErrorKind::NoPuzzle => Err(error),
        (_, Some(pixels)) if is_ours => Ok(Seen::Pixels(pixels.into())),
        (_, pixels) => Ok(Seen::Ordinary(pixels.map(|it| (it.width(), it.height())))),
    }
}

/// Whether a scan has only seen a grid in some texture: most lines are in doubt, and the rows and the
/// columns are far from adding up alike.
fn is_mirage(Scan { guess, doubtful, .. }: &Scan) -> bool {
    let cells = |run: &Run| u64::from(run.least());
    let (rows, columns): (u64, u64) =
        (guess.rows().flatten().map(cells).sum(), guess.columns().flatten().map(cells).sum());
    2 * doubtful.len() > guess.width() + guess.height()
        && 10 * rows.abs_diff(columns) > rows.max(columns)
}

fn is_in_doubt(pixels: &Puzzle) -> bool {
    pixels.warnings().iter().any(|warning| warning.remedy() == Some(Remedy::ImportImage))
}

fn neither(fits_as_pixels: bool) -> Error {
    let otherwise = match fits_as_pixels {
        true => "If each pixel is a cell, name png as the format. To make a puzzle of any other",
        false => "To make a puzzle of its",
    };
    let cause = format!("no grid with clues was found in this image. {otherwise} picture");
    needs_import(ErrorKind::NoPuzzle, cause)
}
