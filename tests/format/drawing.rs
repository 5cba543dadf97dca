//! Text, terminal colour, SVG and PNG.

use nonorow::{
    Color, Drawing, ErrorKind, LineId, Marks, Metadata, Palette, Picture, Puzzle, Rgb, SavedGame,
    Style,
};
use quick_xml::events::Event;

use crate::common::{Random, random_puzzle};
use crate::{example, read};

fn text(drawing: &Drawing, style: Style) -> String {
    String::from_utf8(drawing.render(style).unwrap()).unwrap()
}

fn solved(puzzle: &Puzzle) -> Drawing<'_> {
    Drawing::new(puzzle).with_picture(puzzle.goal().unwrap()).unwrap()
}

fn pixels(drawing: &Drawing) -> image::RgbImage {
    image::load_from_memory(&drawing.render(Style::Png).unwrap()).unwrap().into_rgb8()
}

#[test]
fn the_exercise_displays_as_the_course_has_it() {
    let puzzle = read("5\n3\n4\n1\n1 1 1\n1 1\n2\n2\n4\n2\n1 2\n");
    let mut marks = Marks::new(5, 5, vec![None; 25]).unwrap();
    marks[(1, 2)] = Some(1);
    let expected = "       1\n       11\n    34111\n    -----\n  2|     |\n  2|  *  |\n  4|     |\n  \
                    2|     |\n1 2|     |\n    -----\n";
    assert_eq!(text(&Drawing::new(&puzzle).with_marks(&marks).unwrap(), Style::Text), expected);
}

#[test]
fn columns_widen_for_two_digits_and_for_colour() {
    let tall = text(&solved(&read("#.\n".repeat(10))), Style::Text);
    assert!(tall.starts_with("   10  0\n  ------\n1|  *  .|\n"), "{tall}");
    let expected = "       1r 1b\n      ------\n1r 1b|  r  b|\n    0|  .  .|\n      ------\n\
                    r = r #d62728\nb = b #1f77b4\n";
    assert_eq!(text(&solved(&read("rb\n..\n")), Style::Text), expected);
}

#[test]
fn givens_and_highlights_show() {
    let puzzle = read("2x2:1/1/1/1,Ad");
    let marks = Marks::new(2, 2, vec![None, Some(0), None, None]).unwrap();
    let drawing =
        Drawing::new(&puzzle).with_marks(&marks).unwrap().with_highlights([(1, 1)]).unwrap();
    assert_eq!(text(&drawing, Style::Text), "  11\n  --\n1|*.|\n1| ?|\n  --\n");
    assert_eq!(text(&drawing.without_clues(), Style::Text), "#.\n??\n");
}

#[test]
fn what_does_not_fit_the_puzzle_is_an_error() {
    let puzzle = read("2x1:1//1");
    let drawing = || Drawing::new(&puzzle);
    assert!(drawing().with_picture(&Picture::new(1, 2, vec![0, 1]).unwrap()).is_err());
    assert!(drawing().with_picture(&Picture::new(2, 1, vec![0, 2]).unwrap()).is_err());
    assert!(drawing().with_highlights([(1, 0)]).is_err());
    let marks = Marks::new(2, 1, vec![None; 2]).unwrap();
    let game = SavedGame { marks, crossed_off: [(LineId::column(1), 0)].into() };
    assert!(drawing().with_saved_game(&game).is_err());
}

#[test]
fn ansi_paints_cells_and_ends_each_line_clean() {
    let puzzle = read("#.\n");
    let expected =
        "\x1b[38;2;255;255;255;48;2;0;0;0m  \x1b[0m\x1b[38;2;0;0;0;48;2;255;255;255m  \x1b[0m\n";
    assert_eq!(text(&solved(&puzzle).without_clues(), Style::Ansi), expected);
    let sailboat = example("sailboat");
    let screen = text(&solved(&sailboat), Style::Ansi);
    assert_eq!(screen.lines().count(), 4 + 15);
    assert!(screen.lines().all(|line| line.ends_with("\x1b[0m")));
}

#[test]
fn crossed_off_numbers_show_but_in_plain_text() {
    let puzzle = example("teacup");
    let marks = puzzle.goal().unwrap().map(|_| None);
    let game = SavedGame { marks, crossed_off: [(LineId::row(0), 1)].into() };
    let (blank, begun) =
        (Drawing::new(&puzzle), Drawing::new(&puzzle).with_saved_game(&game).unwrap());
    for &style in Style::ALL {
        assert_eq!(blank.render(style) == begun.render(style), style == Style::Text, "{style}");
    }
}

#[test]
fn titles_and_names_stay_text() {
    let hostile = "</title><script>\x1b[2J&";
    let colors = [("paper", [255; 3]), (hostile, [0; 3]), ("b", [9; 3])];
    let palette =
        Palette::new(colors.map(|(name, rgb)| Color::new(name, Rgb(rgb))).into()).unwrap();
    let mut metadata = Metadata::default();
    metadata.set("title", hostile);
    let picture = Picture::new(2, 1, vec![1, 2]).unwrap();
    let puzzle = Puzzle::from_picture(picture, palette).unwrap().with_metadata(metadata);
    assert!(!text(&solved(&puzzle), Style::Text).contains('\x1b'));
    let svg = text(&solved(&puzzle), Style::Svg);
    let (mut reader, mut tags) = (quick_xml::Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => tags.push(String::from_utf8_lossy(tag.name().0).into_owned()),
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(tags, ["svg", "title", "text", "text", "text", "text"]);
    assert!(!svg.contains('\x1b'));
}

#[test]
fn colour_clues_contrast_with_their_colour() {
    let luminance = |rgb: [u8; 3]| {
        let linear = rgb.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    for index in 0..4096u16 {
        let rgb = [index >> 8, index >> 4 & 15, index & 15].map(|digit| digit as u8 * 17);
        let colors = [("paper", [255; 3]), ("ink", rgb), ("spare", [0; 3])];
        let palette = Palette::new(colors.map(|(name, rgb)| Color::new(name, Rgb(rgb))).into());
        let puzzle = Puzzle::from_picture(Picture::new(1, 1, vec![1]).unwrap(), palette.unwrap());
        let is_white = text(&Drawing::new(&puzzle.unwrap()), Style::Svg).contains("#ffffff\">1<");
        let ratio = if is_white { 1.05 / luminance(rgb) } else { luminance(rgb) / 0.05 };
        assert!(ratio >= 4.5, "{rgb:?} has a contrast of {ratio}");
    }
}

#[test]
fn png_shows_each_cell_and_a_heavier_rule_every_five() {
    let puzzle = example("sailboat");
    let image = pixels(&solved(&puzzle));
    let (cell, corner) = (28, 14 + 4 * 28);
    assert_eq!(image.dimensions(), (20 * cell, 20 * cell));
    for (y, row) in (0..).zip(puzzle.goal().unwrap().rows()) {
        for (x, &color) in (0..).zip(row) {
            let shown = image[(corner + x * cell + 14, corner + y * cell + 14)];
            assert_eq!(shown.0, puzzle.palette()[usize::from(color)].rgb.0);
        }
    }
    let blank = pixels(&Drawing::new(&puzzle));
    let is_heavy = |rule: &u32| blank[(corner + rule * cell + 1, corner + 14)].0 != [255; 3];
    assert_eq!((0..=15).filter(is_heavy).collect::<Vec<_>>(), [0, 5, 10, 15]);
}

#[test]
fn large_puzzles_shrink_to_fit_or_are_refused() {
    let mut random = Random::new(5);
    for (width, clues) in [(500, true), (2000, false)] {
        let puzzle = random_puzzle(&mut random, width, 1, 63, 20);
        let marks = puzzle.goal().unwrap().map(|cell| random.chance(70).then_some(cell));
        let drawing = Drawing::new(&puzzle).with_marks(&marks).unwrap();
        let drawing = drawing.with_highlights((0..width).map(|column| (0, column))).unwrap();
        if !clues {
            assert_eq!(drawing.render(Style::Png).unwrap_err().kind(), ErrorKind::Limit);
        }
        let image = pixels(&if clues { drawing } else { drawing.without_clues() });
        assert!((7000..=8192).contains(&image.width()), "{}", image.width());
    }
    let absurd = Puzzle::plain(&[[u32::MAX]], &[[u32::MAX]]).unwrap();
    assert!(Style::ALL.iter().all(|&style| Drawing::new(&absurd).render(style).is_ok()));
}

#[test]
fn the_picture_in_the_docs_is_current() {
    let svg = text(&solved(&example("sailboat")), Style::Svg);
    assert!(svg == include_str!("../../docs/sailboat.svg"), "draw docs/sailboat.svg again");
}
