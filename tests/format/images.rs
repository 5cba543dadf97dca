//! PNG as a puzzle, and ordinary images made into one.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use nonorow::{ErrorKind, Puzzle, import_image, parse};

use crate::{colors, essence, example, read, sketch};

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The goal at 13 pixels a cell, blurred by JPEG.
fn photograph(puzzle: &Puzzle) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let cell = puzzle.goal().unwrap()[(y as usize / 13, x as usize / 13)];
        image::Rgb(puzzle.palette()[usize::from(cell)].rgb.0)
    };
    let (width, height) = (puzzle.width() as u32 * 13, puzzle.height() as u32 * 13);
    file(image::RgbImage::from_fn(width, height, pixel), ImageFormat::Jpeg)
}

#[test]
fn white_and_transparent_are_the_background_at_any_depth() {
    let pixels = [[255, 0, 0, 255], [255; 4], [0, 9, 0, 0], [0, 0, 0, 255]];
    let image = DynamicImage::from(RgbaImage::from_fn(4, 1, |x, _| Rgba(pixels[x as usize])));
    let puzzle = read(file(image.clone(), ImageFormat::Png));
    assert_eq!(colors(&puzzle), ["white #ffffff", "red #ff0000", "black #000000"]);
    for image in [image.to_rgba16().into(), image.to_luma_alpha8().into(), image] {
        let puzzle = read(file(image, ImageFormat::Png));
        assert_eq!(sketch(puzzle.goal().unwrap()), "1..2");
    }
}

#[test]
fn an_ordinary_image_is_pointed_to_the_import() {
    let ramp = image::GrayImage::from_fn(200, 1, |x, _| image::Luma([x as u8]));
    let wide = image::GrayImage::new(2001, 1);
    let files = [file(ramp, ImageFormat::Png), file(wide, ImageFormat::Png)];
    for bytes in files.into_iter().chain([photograph(&example("teacup"))]) {
        let error = parse(&bytes, None, None, None).unwrap_err().to_string();
        assert!(error.contains("--size WxH --colors N"), "{error}");
    }
}

#[test]
fn the_import_finds_a_drawing_again() {
    for (name, inks) in [("teacup", 1), ("sailboat", 4)] {
        let puzzle = example(name);
        let imported = import_image(&photograph(&puzzle), (puzzle.width(), 0), inks).unwrap();
        assert_eq!(essence(&imported), essence(&puzzle), "{name}");
        assert_eq!(colors(&imported)[0], "white #ffffff");
    }
}

#[test]
fn without_white_the_colour_at_the_edge_is_the_background() {
    let pixel = |x, y| Rgba(if (x, y) == (1, 1) { [250, 220, 0, 255] } else { [0, 0, 90, 255] });
    let bytes = file(RgbaImage::from_fn(3, 3, pixel), ImageFormat::Png);
    let puzzle = import_image(&bytes, (0, 0), 9).unwrap();
    assert_eq!(sketch(puzzle.goal().unwrap()), ".../.1./...");
    assert_eq!(colors(&puzzle), ["#00005a #00005a", "#fadc00 #fadc00"]);
}

#[test]
fn a_missing_side_follows_the_proportions() {
    let bytes = file(image::GrayImage::new(300, 200), ImageFormat::Png);
    let sizes = [((0, 0), (30, 20)), ((0, 4), (6, 4)), ((1, 0), (1, 1)), ((400, 3), (400, 3))];
    for (asked, expected) in sizes {
        let puzzle = import_image(&bytes, asked, 1).unwrap();
        assert_eq!((puzzle.width(), puzzle.height()), expected);
        assert!(!puzzle.goal().unwrap().cells().contains(&0));
    }
    let kind = |size, inks| import_image(&bytes, size, inks).unwrap_err().kind();
    assert_eq!([kind((0, 2000), 1), kind((5, 5), 64)], [ErrorKind::Limit; 2]);
    assert_eq!(kind((5, 5), 0), ErrorKind::InvalidArgument);
    assert_eq!(import_image(b"GIF89a", (0, 0), 1).unwrap_err().kind(), ErrorKind::Parse);
}

#[test]
fn an_image_that_would_unpack_to_gigabytes_is_refused_from_its_header() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 60_000, 60_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    drop(writer);
    let mut jpeg = photograph(&example("teacup"));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xea);
    assert_eq!(parse(&png, None, None, None).unwrap_err().kind(), ErrorKind::Limit);
    for bytes in [png, jpeg] {
        assert_eq!(import_image(&bytes, (9, 9), 1).unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_palette_that_ends_inside_a_colour_is_refused() {
    for length in [4, 5] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![0; length]);
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        for read in [parse(&bytes, None, None, None), import_image(&bytes, (0, 0), 1)] {
            assert!(read.unwrap_err().to_string().contains("palette"));
        }
    }
}
