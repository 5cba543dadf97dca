//! Reads PNG, JPEG, GIF, BMP and WebP. Sizes are checked, and memory found, before any decoding.
//!
//! `image` reads BMP. The other codecs are called directly, since its wrappers cannot reduce a JPEG
//! or a 16-bit PNG as they decode it, tell whether a WebP is lossy, or keep a GIF's frame that
//! overhangs its screen.

use std::fmt::Display;
use std::io::Cursor;
use std::sync::Mutex;

use image::codecs::bmp::BmpDecoder;
use image::{ImageDecoder, ImageError};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::bitmap::{Area, Bitmap, Orientation};
use crate::error::{Error, Result};
use crate::format::support::quote::shortened;
use crate::format::support::{check_file_size, malformed, over_limit, unsupported};
use crate::format::{bad_png, check_palette, unread_image};
use crate::puzzle::limits::MAX_FILE_BYTES;
use crate::solve::Budget;

const MAX_SIDE_PIXELS: usize = 65_535;
/// A JPEG is never held at full size, so only time bounds it.
const MAX_JPEG_MEGAPIXELS: u64 = 256;
/// A progressive one holds two bytes for each sample until its last scan.
const MAX_PROGRESSIVE_MEGASAMPLES: u64 = 192;
/// What a codec may allocate beside the buffers that we count.
const CODEC_SLACK: usize = 8 << 20;
const PLANE_OF_32_BITS: u32 = 32 << 16 | 1;
const VP8_START: [u8; 3] = [0x9d, 0x01, 0x2a];
const END_OF_JPEG: [u8; 2] = [0xff, 0xd9];

/// The image, or the first frame of an animation, upright and cropped. A JPEG may come reduced,
/// but not to less than `enough` pixels across and down.
pub fn decode(
    bytes: &[u8],
    crop: Option<Area>,
    enough: (usize, usize),
    budget: &Budget,
) -> Result<Bitmap> {
    check_file_size(bytes.len() as u64)?;
    let bitmap = match bytes {
        [0xff, 0xd8, 0xff, ..] => return jpeg(bytes, crop, enough, budget),
        [0x89, b'P', b'N', b'G', ..] => png(bytes)?,
        [b'G', b'I', b'F', b'8', ..] => gif(bytes)?,
        [b'B', b'M', ..] => bmp(bytes)?,
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => webp(bytes)?,
        _ => {
            let unknown = || malformed("this is not a PNG, JPEG, GIF, BMP or WebP image");
            return Err(unread_image(bytes).unwrap_or_else(unknown));
        }
    };
    bitmap.cropped(crop)
}

/// A copy of pixels that the caller has decoded, which have one to four bytes each.
pub fn from_pixels(pixels: &[u8], size @ (width, height): (usize, usize)) -> Result<Bitmap> {
    let count = width.saturating_mul(height);
    let Some(channels) = (1..=4).find(|&it| count > 0 && count.saturating_mul(it) == pixels.len())
    else {
        let bytes = pixels.len();
        let cause = format!("{bytes} bytes are not {width}x{height} pixels of 1 to 4 bytes each");
        return Err(Error::invalid(cause));
    };
    let mut copy = buffer(size, channels, 0)?;
    copy.copy_from_slice(pixels);
    Ok(Bitmap::new(copy, size, Orientation::default()))
}

fn bad(kind: &str, cause: &dyn Display) -> Error {
    malformed(format!("bad {kind}: {}", shortened(cause.to_string().trim(), 160)))
}

/// A failed allocation inside a codec would abort the host, so we try it first.
fn check_memory(bytes: usize) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let found = trial.try_reserve_exact(bytes + CODEC_SLACK);
    std::hint::black_box(&trial);
    found.map_err(|_| {
        let needed = (bytes + CODEC_SLACK).div_ceil(1 << 20);
        over_limit(format!("the image needs {needed} MiB of free memory: scale it down first"))
    })
}

fn check_sides(width: usize, height: usize) -> Result<()> {
    if width.max(height) > MAX_SIDE_PIXELS {
        let cause = format!(
            "a {width}x{height} image is over the limit of {MAX_SIDE_PIXELS} pixels a side"
        );
        return Err(over_limit(cause));
    }
    Ok(())
}

/// Room for the pixels, if there is room for the codec to work on `copies` of them too.
fn buffer((width, height): (usize, usize), channels: usize, copies: usize) -> Result<Vec<u8>> {
    let pixels = width.saturating_mul(height);
    if pixels == 0 {
        return Err(malformed("the image has no pixels"));
    }
    check_sides(width, height)?;
    if pixels.saturating_mul(channels.max(3)) > MAX_FILE_BYTES {
        let cause = format!("a {width}x{height} image unpacks past the limit of 64 MiB");
        return Err(over_limit(cause + ": scale it down first"));
    }
    check_memory(pixels * channels * (1 + copies))?;
    Ok(vec![0; pixels * channels])
}

fn png(bytes: &[u8]) -> Result<Bitmap> {
    check_palette(bytes)?;
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_ignore_text_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(bad_png)?;
    let size = (reader.info().width as usize, reader.info().height as usize);
    let mut pixels = buffer(size, reader.output_color_type().0.samples(), 1)?;
    let frame = reader.next_frame(&mut pixels).map_err(bad_png)?;
    pixels.truncate(frame.buffer_size());
    let orientation = Orientation::of(reader.info().exif_metadata.as_deref());
    Ok(Bitmap::new(pixels, (frame.width as usize, frame.height as usize), orientation))
}

fn gif(bytes: &[u8]) -> Result<Bitmap> {
    let bad = |error: gif::DecodingError| bad("GIF", &error);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(bad)?;
    let screen = (usize::from(decoder.width()), usize::from(decoder.height()));
    let frame = decoder.next_frame_info().map_err(bad)?;
    let frame = frame.ok_or_else(|| malformed("bad GIF: it has no frame"))?;
    let [left, top, width, height] =
        [frame.left, frame.top, frame.width, frame.height].map(usize::from);
    // A frame may cover a part of the screen, which is otherwise clear.
    let size = (screen.0.max(left + width), screen.1.max(top + height));
    let (mut pixels, mut part) = (buffer(size, 4, 0)?, buffer((width, height), 4, 1)?);
    decoder.read_into_buffer(&mut part).map_err(bad)?;
    for (y, row) in part.chunks_exact(width * 4).enumerate() {
        pixels[((top + y) * size.0 + left) * 4..][..row.len()].copy_from_slice(row);
    }
    Ok(Bitmap::new(pixels, size, Orientation::default()))
}

fn bmp(bytes: &[u8]) -> Result<Bitmap> {
    // The codec has the same limit, but calls a larger file damaged. Only a header of 40 bytes or
    // more has room for such a size.
    if let [[40..=124, 0, 0, 0], width, height, ..] = bytes.get(14..).unwrap_or(&[]).as_chunks().0 {
        let side = |bytes: &[u8; 4]| i32::from_le_bytes(*bytes).unsigned_abs() as usize;
        check_sides(side(width), side(height))?;
    }
    let bad = |error: ImageError| match error {
        ImageError::Unsupported(_) => unsupported("this kind of BMP is not read: save it as a PNG"),
        _ => bad("BMP", &error),
    };
    let restated = with_alpha_mask(bytes)?;
    let decoder =
        BmpDecoder::new(Cursor::new(restated.as_deref().unwrap_or(bytes))).map_err(bad)?;
    let size = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    let channels = decoder.color_type().channel_count().into();
    let mut pixels = buffer(size, channels, 0)?;
    decoder.read_image(&mut pixels).map_err(bad)?;
    // Most programs that leave alpha at 0 throughout do not mean it.
    if channels == 4 && pixels.chunks(4).all(|pixel| pixel[3] == 0) {
        pixels.chunks_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    }
    Ok(Bitmap::new(pixels, size, Orientation::default()))
}

/// Pillow and others keep alpha in the spare byte of a plain 32-bit BMP, which the codec ignores.
/// For such a file, this is the same pixels under a header that says so.
fn with_alpha_mask(bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let words = bytes[2..].as_chunks().0.iter().take(13).map(|&word| u32::from_le_bytes(word));
    let [_, _, start, 40..=124, width, height, PLANE_OF_32_BITS, 0, ..] = Vec::from_iter(words)[..]
    else {
        return Ok(None);
    };
    let header = [0, 0, 70, 56, width, height, PLANE_OF_32_BITS, 3, 0, 0, 0, 0, 0];
    let masks = [0xff_0000, 0xff00, 0xff, 0xff00_0000];
    let header = Vec::from_iter(header.into_iter().chain(masks).flat_map(u32::to_le_bytes));
    check_memory(bytes.len())?;
    Ok(Some([b"BM", &header[..], bytes.get(start as usize..).unwrap_or(&[])].concat()))
}

fn webp(bytes: &[u8]) -> Result<Bitmap> {
    let bad = |error: image_webp::DecodingError| bad("WebP", &error);
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(bad)?;
    decoder.set_memory_limit(bytes.len());
    let size = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    // The codec allocates for a lossy frame before it compares that with the canvas.
    for chunk in bytes.windows(18).filter(|at| at.starts_with(b"VP8 ") && at[11..14] == VP8_START) {
        let side = |at: usize| usize::from(u16::from_le_bytes([chunk[at], chunk[at + 1]]) & 0x3fff);
        if side(14) > size.0 || side(16) > size.1 {
            return Err(malformed("bad WebP: a frame is larger than the image"));
        }
    }
    let mut pixels = buffer(size, 3 + usize::from(decoder.has_alpha()), 3)?;
    decoder.read_image(&mut pixels).map_err(bad)?;
    let orientation = Orientation::of(decoder.exif_metadata().ok().flatten().as_deref());
    let mut bitmap = Bitmap::new(pixels, size, orientation);
    bitmap.is_lossy = decoder.is_lossy();
    Ok(bitmap)
}

fn jpeg(
    bytes: &[u8],
    crop: Option<Area>,
    enough: (usize, usize),
    budget: &Budget,
) -> Result<Bitmap> {
    let bad = |error: zune_jpeg::errors::DecodeErrors| bad("JPEG", &error);
    // We check the size ourselves, to name the limit.
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), any_size);
    decoder.decode_headers().map_err(bad)?;
    let scans =
        &bytes[(decoder.inner_reader().position().unwrap_or(0) as usize).min(bytes.len())..];
    let is_whole = scans.windows(2).rev().any(|marker| marker == END_OF_JPEG);
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let components = decoder.info().map_or(3, |info| info.components);
    let is_held_whole = decoder.buffers_all_coefficients() == Some(true);
    let (kind, most) = match is_held_whole {
        true => ("progressive JPEG", MAX_PROGRESSIVE_MEGASAMPLES / u64::from(components.max(3))),
        false => ("JPEG", MAX_JPEG_MEGAPIXELS),
    };
    if width as u64 * height as u64 > most << 20 {
        let cause = format!("a {width}x{height} {kind} is over the limit of {most} megapixels");
        return Err(over_limit(cause + ": scale it down first"));
    }

    let orientation = Orientation::of(decoder.exif().map(Vec::as_slice));
    let upright = orientation.turn((width, height));
    let crop = crop.unwrap_or(Area::whole(upright));
    crop.check_within(upright)?;
    let (divisor, scale) = reduction(crop, enough, width * height);
    decoder.set_options(any_size.jpeg_set_scale(scale));
    let size = decoder.output_dimensions().unwrap_or_default();
    let channels = decoder.output_colorspace().map_or(3, |space| space.num_components());
    let mut pixels = buffer(size, channels, 0)?;
    if is_held_whole {
        check_memory(coefficient_bytes(&mut decoder))?;
    }

    let shared = Mutex::new(budget.clone());
    decoder.set_cancel(move || shared.lock().is_ok_and(|mut budget| budget.spend(10_000).is_err()));
    decoder.decode_into(&mut pixels).map_err(|error| match budget.clone().spend(1 << 20) {
        Err(stop) => stop.before("the image was read"),
        Ok(()) => bad(error),
    })?;
    let mut bitmap = Bitmap::new(pixels, size, orientation);
    let [left, top, width, height] =
        [crop.left, crop.top, crop.width, crop.height].map(|pixels| pixels / divisor);
    bitmap.crop(Area { left, top, width: width.max(1), height: height.max(1) });
    (bitmap.is_lossy, bitmap.is_whole) = (true, is_whole);
    Ok(bitmap)
}

/// The smallest scale that leaves `enough` of the crop, or else the largest that fits the limit.
fn reduction(crop: Area, enough: (usize, usize), pixels: usize) -> (usize, Option<JpegScale>) {
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    let suits = |&(divisor, _): &(usize, JpegScale)| {
        let is_enough = crop.width / divisor >= enough.0 && crop.height / divisor >= enough.1;
        is_enough || pixels / (divisor / 2).pow(2) * 3 > MAX_FILE_BYTES
    };
    scales.into_iter().find(suits).map_or((1, None), |(divisor, scale)| (divisor, Some(scale)))
}

/// Two bytes for each sample, and a mask of eight for each block of 64.
fn coefficient_bytes(decoder: &mut JpegDecoder<ZCursor<&[u8]>>) -> usize {
    let planes = decoder.raw_output().layout().into_iter().flatten();
    planes.map(|plane| plane.byte_size).sum::<usize>() / 8 * 17
}
