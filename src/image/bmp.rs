//! Windows and OS/2 bitmaps: 1 to 32 bits a pixel, with a palette or bit masks, plain or run-length
//! coded. The small crates for this misread or refuse some of those, so it is read here.

use super::bitmap::Pixel;
use crate::error::{Error, Result};
use crate::format::support::{malformed, unsupported};

const FILE_HEADER_BYTES: usize = 14;
const OS2_HEADER_BYTES: usize = 12;
/// Where the masks are, inside a long header or just after a short one.
const MASKS_AT: usize = 54;

pub struct Bmp<'b> {
    pub size: (usize, usize),
    is_top_down: bool,
    bits: usize,
    is_run_coded: bool,
    /// For red, green, blue and alpha.
    masks: [u32; 4],
    palette: Vec<Pixel>,
    data: &'b [u8],
}

fn cut_short() -> Error {
    malformed("bad BMP: it is cut short")
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

/// The field at `index` of those packed into `bytes`, from the high bits down.
fn packed(bytes: &[u8], index: usize, bits: usize) -> u8 {
    bytes[index * bits / 8] << (index * bits % 8) >> (8 - bits)
}

impl<'b> Bmp<'b> {
    /// Reads the headers.
    pub fn new(bytes: &'b [u8]) -> Result<Self> {
        let field =
            |at: usize, length| bytes.get(at..at + length).map(little_endian).ok_or_else(cut_short);
        let (data_at, header) = (field(10, 4)? as usize, field(14, 4)? as usize);
        let (width, height, bits, method, entry_bytes) = match header {
            OS2_HEADER_BYTES => (field(18, 2)?, field(20, 2)? as i32, field(24, 2)?, 0, 3),
            40..=124 => (field(18, 4)?, field(22, 4)? as i32, field(28, 2)?, field(30, 4)?, 4),
            _ => return Err(malformed(format!("bad BMP: no header has {header} bytes"))),
        };
        let mask = |channel: usize| field(MASKS_AT + 4 * channel, 4);
        let masks = match (method, bits) {
            (0, 1 | 2 | 4 | 8) | (1, 8) | (2, 4) => [0; 4],
            (0, 16) => [0x7c00, 0x3e0, 0x1f, 0],
            (0, 24) => [0xff_0000, 0xff00, 0xff, 0],
            (0, 32) => [0xff_0000, 0xff00, 0xff, 0xff00_0000],
            (3, 16 | 32) if header < 56 => [mask(0)?, mask(1)?, mask(2)?, 0],
            (3 | 6, 16 | 32) => [mask(0)?, mask(1)?, mask(2)?, mask(3)?],
            _ => {
                let kind = format!("{bits} bits a pixel and compression {method}");
                return Err(unsupported(format!(
                    "a BMP with {kind} is not read: save it as a PNG"
                )));
            }
        };
        let entries = bytes.get(FILE_HEADER_BYTES + header..data_at).ok_or_else(cut_short)?;
        let entries = entries.chunks_exact(entry_bytes).take(256);
        Ok(Self {
            size: (width as usize, height.unsigned_abs() as usize),
            is_top_down: height < 0,
            bits: bits as usize,
            is_run_coded: matches!(method, 1 | 2),
            masks,
            palette: entries.map(|bgr| [bgr[2], bgr[1], bgr[0], u8::MAX]).collect(),
            data: &bytes[data_at..],
        })
    }

    /// Fills `pixels`, row by row from the top.
    pub fn read(&self, pixels: &mut [Pixel]) -> Result<()> {
        let (width, height) = self.size;
        // Run-length coding may skip pixels.
        pixels.fill(self.palette.first().copied().unwrap_or_default());
        let mut put = |x: usize, y: usize, pixel: Pixel| {
            if x < width && y < height {
                pixels[if self.is_top_down { y } else { height - 1 - y } * width + x] = pixel;
            }
        };
        if self.is_run_coded {
            return self.read_runs(put);
        }
        let row_bytes = (width * self.bits).div_ceil(8);
        for y in 0..height {
            let row = self.data.get(y * row_bytes.next_multiple_of(4)..);
            let row = row.and_then(|rest| rest.get(..row_bytes)).ok_or_else(cut_short)?;
            for x in 0..width {
                put(x, y, self.pixel(row, x)?);
            }
        }
        // Most programs that leave alpha at 0 throughout do not mean it.
        if pixels.iter().all(|pixel| pixel[3] == 0) {
            pixels.iter_mut().for_each(|pixel| pixel[3] = u8::MAX);
        }
        Ok(())
    }

    fn pixel(&self, row: &[u8], x: usize) -> Result<Pixel> {
        if self.bits <= 8 {
            let color = self.palette.get(usize::from(packed(row, x, self.bits)));
            return color.copied().ok_or_else(|| malformed("bad BMP: a pixel is off its palette"));
        }
        let value = little_endian(&row[x * (self.bits / 8)..][..self.bits / 8]);
        Ok(self.masks.map(|mask| (u64::from(value & mask) * 255 / u64::from(mask.max(1))) as u8))
    }

    fn read_runs(&self, mut put: impl FnMut(usize, usize, Pixel)) -> Result<()> {
        let mut rest = self.data;
        let mut take = |count: usize| rest.split_off(..count).ok_or_else(cut_short);
        let (mut x, mut y) = (0usize, 0);
        while y < self.size.1 {
            let code = take(2)?;
            let (count, fields, period) = match (code[0], code[1]) {
                (0, 0) => {
                    (x, y) = (0, y + 1);
                    continue;
                }
                (0, 1) => break,
                (0, 2) => {
                    let step = take(2)?;
                    (x, y) = (x.saturating_add(step[0].into()), y + usize::from(step[1]));
                    continue;
                }
                (0, count) => {
                    (count, take((usize::from(count) * self.bits).div_ceil(16) * 2)?, 256)
                }
                (count, _) => (count, &code[1..], 8 / self.bits),
            };
            for index in 0..usize::from(count).min(self.size.0.saturating_sub(x)) {
                put(x, y, self.pixel(fields, index % period)?);
                x += 1;
            }
        }
        Ok(())
    }
}
