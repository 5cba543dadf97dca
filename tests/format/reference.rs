//! The examples in docs/formats.md.

use nonorow::{Drawing, Format, Style};

use crate::{read, solutions, written};

/// The code blocks whose language is `language`.
fn blocks(language: &str) -> Vec<&'static str> {
    let blocks = include_str!("../../docs/formats.md").split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn each_format_is_shown_as_it_is_written() {
    let puzzle = read("3 3\n3\n1 1\n0\n2\n1\n2\n");
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Png) {
        let shown = blocks(format.name())[0];
        assert_eq!(shown, String::from_utf8(written(&puzzle, format)).unwrap());
        assert_eq!(solutions(&read(shown)), ["111/1.1/..."], "{format}");
    }
    let display = Drawing::new(&puzzle).with_picture(read(blocks("text")[0]).goal().unwrap());
    assert_eq!(display.unwrap().render(Style::Text).unwrap(), blocks("display")[0].as_bytes());
}

#[test]
fn the_extended_json_is_a_colour_game() {
    let game = read(blocks("json")[1]);
    assert_eq!(solutions(&game), ["12"]);
    assert_eq!(game.saved().unwrap().marks.cells(), [Some(1), None]);
    assert_eq!(game.saved().unwrap().crossed_off.len(), 1);
}
