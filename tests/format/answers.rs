//! A grid as text, read for grading.

use nonorow::{Drawing, ErrorKind, Picture, Puzzle, Style};

use crate::common::{Random, random_puzzle};

fn three_by_two() -> Puzzle {
    Puzzle::plain(&[&[2][..], &[1]], &[&[1][..], &[2], &[]]).unwrap()
}

#[test]
fn the_usual_ways_to_write_a_grid_are_read() {
    for text in [
        "##.\n.#.",
        "\u{feff}##.\r\n.#.\r\n\r\n",
        "1 1 0\n0 1 0",
        "1,1,0\n0,1,0",
        "110010",
        "XX.\n.X.",
        "##x\nx#x",
        "⬛⬛⬜\n⬜⬛⬜",
        "[[1, 1, 0], [0, 1, 0]]",
        "{\"answer\": [\n  [true, true, false],\n  [false, true, false]\n]}",
        "[\"##.\", \".#.\"]",
        "Row 1: # # .\nRow 2: . # .",
        "| A | B | C |\n|---|---|---|\n| # | # | . |\n| . | # | . |",
        "The first row is\n##.\nand so the answer is:\n\n```text\n##.\n.#.\n```\nThat is all.",
        "##.\n.#.\nOnce more:\n110\n010",
    ] {
        let picture = three_by_two().parse_picture(text).map(|picture| picture.cells().to_vec());
        assert_eq!(picture, Ok(vec![1, 1, 0, 0, 1, 0]), "{text}");
    }
}

#[test]
fn a_wrong_answer_is_read_as_it_stands() {
    let inverse = three_by_two().parse_picture("..#\n#.#").unwrap();
    assert_eq!(inverse.cells(), [0, 0, 1, 1, 0, 1]);
}

#[test]
fn anything_but_one_whole_grid_is_refused() {
    for (text, cause) in [
        ("", "found 0"),
        ("##.", "found 1"),
        ("##.\n.#.\n...", "found 3"),
        ("##.\n.#?", "found 1"),
        ("##.\n.#.\n.#", "line 3"),
        ("#.\n##\n..", "2 cells, not 3"),
        ("##.\n.#.\nor\n.##\n.#.", "several"),
    ] {
        let error = three_by_two().parse_picture(text).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Parse && error.to_string().contains(cause),
            "{text}: {error}"
        );
    }
}

#[test]
fn our_own_drawings_are_read_with_and_without_clues() {
    let random = &mut Random::new(24);
    for (width, height, colors) in
        [(1, 1, 1), (3, 2, 1), (9, 4, 1), (30, 25, 1), (8, 8, 3), (20, 3, 12)]
    {
        for percent in [30, 95] {
            let puzzle = random_puzzle(random, width, height, colors, percent);
            let picture: &Picture = puzzle.goal().unwrap();
            let drawing = || Drawing::new(&puzzle).with_picture(picture).unwrap();
            for drawing in [drawing(), drawing().without_clues()] {
                let mut text = b"p.non: unique\n".to_vec();
                drawing.write_to(Style::Text, &mut text).unwrap();
                assert_eq!(
                    puzzle.parse_picture(&text).as_ref(),
                    Ok(picture),
                    "{}",
                    str::from_utf8(&text).unwrap()
                );
            }
        }
    }
}
