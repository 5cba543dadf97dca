//! PNG as a puzzle, and ordinary images made into one.

mod codecs;
mod subjects;

use nonorow::{ImageImport, Options, Puzzle, Remedy, parse};

use crate::{colors, example, read, sketch};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const RED: [u8; 4] = [255, 0, 0, 255];
const CLEAR: [u8; 4] = [0; 4];

struct Image {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

impl Image {
    fn new(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        let rgba = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, rgba }
    }

    /// The goal of `puzzle`, enlarged.
    fn of(puzzle: &Puzzle, pitch: f64) -> Self {
        let pixels = |cells: usize| (cells as f64 * pitch).round() as usize;
        let cell = |pixel: usize| ((pixel as f64 + 0.49) / pitch) as usize;
        Self::new(pixels(puzzle.width()), pixels(puzzle.height()), |x, y| {
            let color = puzzle.goal().unwrap()[(cell(y), cell(x))];
            let [red, green, blue] = puzzle.palette()[usize::from(color)].rgb.0;
            [red, green, blue, 255]
        })
    }

    fn png(&self) -> Vec<u8> {
        png_of((self.width, self.height), png::ColorType::Rgba, png::BitDepth::Eight, &self.rgba)
    }

    fn jpeg(&self) -> Vec<u8> {
        self.jpeg_with(|_| {})
    }

    fn jpeg_with(&self, set: impl Fn(&mut jpeg_encoder::Encoder<&mut Vec<u8>>)) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 85);
        set(&mut encoder);
        let (width, height) = (self.width as u16, self.height as u16);
        encoder.encode(&self.rgba, width, height, jpeg_encoder::ColorType::Rgba).unwrap();
        bytes
    }
}

fn png_of(
    size: (usize, usize),
    kind: png::ColorType,
    depth: png::BitDepth,
    data: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0 as u32, size.1 as u32);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn imported(import: ImageImport, bytes: &[u8]) -> Puzzle {
    import.run(bytes, &Options::default()).unwrap().puzzle
}

fn drawing(puzzle: &Puzzle) -> String {
    sketch(puzzle.goal().unwrap())
}

#[test]
fn white_and_transparent_are_the_background_at_any_depth() {
    use png::{BitDepth, ColorType};
    let image = Image::new(4, 1, |x, _| [RED, WHITE, [0, 9, 0, 0], BLACK][x]);
    assert_eq!(colors(&read(image.png())), ["white #ffffff", "red #ff0000", "black #000000"]);
    let deep: Vec<u8> = image.rgba.iter().flat_map(|&value| [value; 2]).collect();
    let gray = [76, 255, 255, 255, 9, 0, 0, 255];
    for bytes in [
        image.png(),
        png_of((4, 1), ColorType::Rgba, BitDepth::Sixteen, &deep),
        png_of((4, 1), ColorType::GrayscaleAlpha, BitDepth::Eight, &gray),
    ] {
        assert_eq!(drawing(&read(&bytes)), "1..2");
        // To the import, white beside transparency is a pale subject.
        assert_eq!(drawing(&imported(ImageImport::new(), &bytes)), "11.1");
    }
}

#[test]
fn an_ordinary_image_is_pointed_to_the_import() {
    let ramp = Image::new(200, 1, |x, _| [x as u8, x as u8, x as u8, 255]);
    let wide = Image::new(2001, 1, |_, _| BLACK);
    for bytes in [ramp.png(), wide.png(), Image::of(&example("teacup"), 2.0).jpeg()] {
        let error = parse(&bytes, None, None, None).unwrap_err();
        assert_eq!(error.remedy(), Some(Remedy::ImportImage), "{error}");
    }
    let [small, large] = [100, 101].map(|width| read(Image::new(width, 1, |_, _| BLACK).png()));
    assert_eq!(small.warnings(), []);
    assert_eq!((large.width(), large.warnings()[0].remedy()), (101, Some(Remedy::ImportImage)));
}
