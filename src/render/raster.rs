//! PNG. It brings its own digits, so that it needs no fonts.

use super::sheet::{Area, CELL, Canvas, Sheet};
use super::{Drawing, widest};
use crate::format::encode_png;
use crate::{Error, ErrorKind, Result, Rgb};

/// Cells shrink to keep a side within this many pixels, which bounds the memory at 64 MiB.
const MAX_PIXELS_A_SIDE: usize = 8192;
const GLYPH_WIDTH: usize = 5;
const GLYPH_HEIGHT: usize = 7;
const ADVANCE: usize = GLYPH_WIDTH + 1;

/// The ten digits, side by side.
const GLYPHS: [&[u8]; GLYPH_HEIGHT] = [
    b".###.  ..#..  .###.  .###.  ...#.  #####  ..##.  #####  .###.  .###.",
    b"#...#  .##..  #...#  #...#  ..##.  #....  .#...  ....#  #...#  #...#",
    b"#...#  ..#..  ....#  ....#  .#.#.  ####.  #....  ...#.  #...#  #...#",
    b"#...#  ..#..  ...#.  ..##.  #..#.  ....#  ####.  ..#..  .###.  .####",
    b"#...#  ..#..  ..#..  ....#  #####  ....#  #...#  .#...  #...#  ....#",
    b"#...#  ..#..  .#...  #...#  ...#.  #...#  #...#  .#...  #...#  ...#.",
    b".###.  .###.  #####  .###.  ...#.  .###.  .###.  .#...  .###.  .##..",
];

/// Pixels as indexes. A sheet has at most two shades of each palette colour, and a few more.
struct Raster {
    width: usize,
    pixels: Vec<u8>,
    colors: Vec<Rgb>,
}

impl Canvas for Raster {
    fn fill(&mut self, area: Area, rgb: Rgb) {
        let index = self.colors.iter().position(|&known| known == rgb).unwrap_or_else(|| {
            self.colors.push(rgb);
            self.colors.len() - 1
        });
        for y in area.y..area.y + area.height {
            self.pixels[y * self.width + area.x..][..area.width].fill(index as u8);
        }
    }

    fn number(&mut self, area: Area, number: u32, rgb: Rgb) {
        let digits = number.to_string();
        let span = digits.len() * ADVANCE - 1;
        let scale = (area.width / span).min(area.height / (GLYPH_HEIGHT + 4)).max(1);
        let left = area.x + (area.width - span * scale) / 2;
        let top = area.y + (area.height - GLYPH_HEIGHT * scale) / 2;
        for (place, digit) in digits.bytes().enumerate() {
            for (y, glyphs) in GLYPHS.iter().enumerate() {
                let glyph = &glyphs[usize::from(digit - b'0') * (GLYPH_WIDTH + 2)..];
                for x in (0..GLYPH_WIDTH).filter(|&x| glyph[x] == b'#') {
                    let (x, y) = (left + (place * ADVANCE + x) * scale, top + y * scale);
                    self.fill(Area { x, y, width: scale, height: scale }, rgb);
                }
            }
        }
    }
}

pub fn render(drawing: &Drawing) -> Result<Vec<u8>> {
    let (puzzle, (left, top)) = (drawing.puzzle, drawing.clue_depths());
    let digits = if drawing.has_clues { widest(puzzle.rows().chain(puzzle.columns())) } else { 0 };
    let smallest = if drawing.has_clues { (digits * ADVANCE).max(GLYPH_HEIGHT + 3) } else { 4 };
    // The margins take one cell more.
    let room = MAX_PIXELS_A_SIDE / ((left + puzzle.width()).max(top + puzzle.height()) + 2);
    if room < smallest {
        let cause = format!(
            "with legible clues, a PNG would pass {MAX_PIXELS_A_SIDE} pixels a side: draw an SVG"
        );
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    let sheet = Sheet::new(drawing, CELL.clamp(smallest, room));
    let (width, height) = sheet.size();
    let mut raster = Raster { width, pixels: vec![0; width * height], colors: Vec::new() };
    sheet.paint(&mut raster);
    encode_png(width, &raster.pixels, &raster.colors, puzzle.metadata())
}
