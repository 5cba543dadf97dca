//! Each format's quirks, in files that our writers did not make.

use nonorow::{Format, Options, Puzzle, Run, encode, load, parse, parse_all};

use crate::{colors, read, sketch, solutions, written};

#[test]
fn one_lopsided_picture_reads_the_same_from_every_layout() {
    let files: [&[u8]; 17] = [
        b"3 2\n3\n1\n2\n1\n1\n",
        b"2 3\n3\n1\n#\n2\n1\n1\n",
        b"2 3\n3\n1\n# columns\n2\n1\n1\n",
        b"2\n3\n3\n1\n\n2\n1\n1\n",
        b"width 3\nheight 2\ncolumns\n2\n1\n1\nrows\n3\n1\n",
        b"rows 2\n3\n1\ncolumns 3\n2\n1\n1\n",
        b"rows 2\ncolumns 3\nmaxrule 4\n# a remark\nrows\n3\n1\ncolumns\n2\n1\n1\n",
        b"width 3\nheight 2\ngoal\n111\n100\n",
        b": rows\n3\n1\n: columns\n2\n1\n1\n",
        br#"{"cols": [[2], [1], [1, 0]], "rows": [[3], [1]]}"#,
        b"3x2:2/1/1/3/1",
        b"http://example.org/p.html?nonogram/3/2/2113g1g",
        b"XXX\nX_-\n",
        b"111\n100\n",
        b"P1 # size\n3 2\n1 1 1 1\n00\n",
        b"P4\n# a remark\n3 2\n\xe0\x9f",
        b"<puzzle><solution><image>|XXX| |X..|</image></solution></puzzle>",
    ];
    for file in files {
        assert_eq!(solutions(&read(file)), ["111/1.."], "{}", file.escape_ascii());
    }
}

#[test]
fn nonogrid_and_tournament_put_columns_first() {
    let homework = "5\n3\n4\n1\n1 1 1\n1 1\n2\n2\n4\n2\n1 2\n";
    assert_eq!(solutions(&read(homework)), ["...11/11.../1111./11.../.1.11"]);
    assert!(solutions(&read(homework.replace("1 2\n", "1 3\n"))).is_empty());
    for file in ["2\n1\n1\n2\n0\n", "2\n1\n1\n2\n\n", "$1\n1\n1\n2\n\n", "$7\r\n1\r\n1\r\n2\r\n"] {
        assert_eq!(solutions(&read(file)), ["11/.."], "{file:?}");
    }
    let oblong = parse(b"2 3\n2\n1\n1\n3\n1\n", None, Some(Format::Nonogrid), None).unwrap();
    assert_eq!(solutions(&oblong), ["111/1.."]);
    let pair = parse_all(b"$1\n\n1\n1\n\n$2\n1\n1\n", None, None).unwrap();
    assert_eq!(pair.iter().flat_map(solutions).collect::<Vec<_>>(), [".1/..", "1"]);
}

#[test]
fn tournament_puzzles_keep_their_numbers() {
    let file = b"$1\n1\n1\n$816\n1\n1\n";
    let puzzles = parse_all(file, None, None).unwrap();
    assert_eq!([0, 1].map(|i| puzzles[i].metadata().get("id")), [None, Some("816")]);
    let encoded = encode(&puzzles, Format::Tournament, &Options::default()).unwrap();
    assert_eq!((&*encoded.bytes, encoded.warnings.len()), (&file[..], 0));
}

#[test]
fn tournament_keeps_the_empty_rows_of_clues_that_do_not_add_up() {
    // With blank lines for them, the first four would make a sound 2x2 puzzle.
    let puzzle = Puzzle::plain(&[[0], [0], [0]], &[[2], [0], [2]]).unwrap();
    assert_eq!(read(written(&puzzle, Format::Tournament)), puzzle);
}

#[test]
fn a_title_above_non_may_start_with_a_key() {
    for title in ["Goal of the week", "Saved by me", "Colour puzzle 3", "Rows of corn, week 3"] {
        let puzzle = read(format!("{title}\nwidth 2\nheight 1\nrows\n1\ncolumns\n1\n0\n"));
        assert_eq!((solutions(&puzzle), puzzle.goal()), (vec!["1.".into()], None), "{title}");
    }
}

#[test]
fn non_takes_the_reading_of_blank_lines_that_gives_the_size() {
    let puzzle = read(
        b"title \"Caf\xe9 \"Nord\"\"\ncopyright \"&copy; nobody\"\nwidth 3\nheight 3\n\n\
          rows\n3\n\n1\n\ncolumns\n1,1\n1\n1\n",
    );
    assert_eq!(solutions(&puzzle), ["111/.../1.."]);
    assert_eq!(puzzle.metadata().get("title"), Some("Café \"Nord\""));
    assert_eq!(puzzle.metadata().get("copyright"), Some("© nobody"));
    let spaced = read("width 1\nheight 2\nrows\n\n1\n\n0\n\ncolumns\n\n1\n");
    assert_eq!(solutions(&spaced), ["1/."]);
}

#[test]
fn non_stores_clues_and_not_their_verdict() {
    let diagonals = read("width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\ngoal \"1001\"\n");
    assert_eq!((solutions(&diagonals).len(), &*sketch(diagonals.goal().unwrap())), (2, "1./.1"));
    assert!(solutions(&read("width 2\nheight 2\nrows\n2\n0\ncolumns\n2\n0\n")).is_empty());
}

#[test]
fn non_has_two_colour_dialects() {
    let suffix =
        read("width 3\nheight 2\ncolor a #ff0000\nrows\n2a,1b\n1b\ncolumns\n1a,1b\n1a\n1b\n");
    assert_eq!(solutions(&suffix), ["112/2.."]);
    assert_eq!(colors(&suffix)[1], "a #ff0000");
    let prefix = read(
        "width 4\nheight 1\ncolor background 102030 .\ncolor red FF0000 #\ncolor teal 008080 0\n\
         rows\n1, red: 1, 1\ncolumns\n1\nred 1\n0\nred: 1\n",
    );
    assert_eq!(solutions(&prefix), ["31.1"]);
    assert_eq!(
        colors(&prefix),
        ["background #102030", "red #ff0000", "teal #008080", "black #000000"]
    );
}

#[test]
fn xml_has_defaults_entities_and_empty_lines() {
    let puzzle = read(
        r#"<?xml version="1.0"?>
        <!DOCTYPE pbn SYSTEM "pbn-0.3.dtd" [<!ENTITY who "A &amp; B">]>
        <puzzleset><author>&who;</author><puzzle defaultcolor="white">
        <copyright>&copy; nobody</copyright>
        <color name="white" char=" ">fff</color>
        <color name="red" char="r">f00</color><color name="blue" char="b">0000ff</color>
        <clues type="rows"><line><count color="red">1</count></line><line/>
        <line><count color="blue">1</count></line></clues>
        <clues type="columns"><line><count color="red">1</count><count color="blue">1</count></line></clues>
        <solution type="saved"><image>|[rb]| | | |[b]|</image></solution>
        </puzzle></puzzleset>"#,
    );
    assert_eq!(solutions(&puzzle), ["1/./2"]);
    assert_eq!(colors(&puzzle), ["white #ffffff", "red #ff0000", "blue #0000ff"]);
    assert_eq!(puzzle.saved().unwrap().marks.cells(), [None, Some(0), Some(2)]);
    let metadata: Vec<_> = puzzle.metadata().iter().collect();
    assert_eq!(metadata, [("author", "A & B"), ("copyright", "© nobody")]);
}

#[test]
fn olsak_has_x11_names_and_a_default_colour() {
    let flag = read(
        "A flag.\n#d\n 0:   #FFFFFF white\n r:*  red\n b:%  #0000FF blue\n\
         : rows\n2r 1b\n\n3b\n: columns\n1r 1b\n1r 1b\n1b 1b\n: end\nMore text.\n",
    );
    assert_eq!(solutions(&flag), ["112/.../222"]);
    assert_eq!(colors(&flag), ["white #ffffff", "red #ff0000", "blue #0000ff"]);
    let default = read("#d\n1:* green\ng:g gray40\n:\n1 1g\n:\n1\n1g\n\n:\n");
    assert_eq!(solutions(&default), ["12."]);
    assert_eq!(colors(&default)[1..], ["green #00ff00", "gray40 #666666"]);
}

const COLOR_KINDS: &str = r#""version": "http://ipuz.org/v2", "kind":
    ["https://libipuz.org/nonogram#1", "https://libipuz.org/nonogram/colornonogram#1"]"#;

#[test]
fn ipuz_derives_clues_from_groups() {
    let touching = read(format!(
        r##"{{{COLOR_KINDS}, "dimensions": {{"width": 3, "height": 2}},
        "styles": {{"A": {{"color": "#112233"}}, "B": {{"color": 2}}}},
        "puzzle": [["A", "B", "B"], ["0", 0, "A"]]}}"##
    ));
    assert_eq!(touching.rows().next().unwrap(), [Run::plain(1), Run { length: 2, color: 2 }]);
    assert_eq!(solutions(&touching), ["122/..1"]);

    let zero = read(format!(
        r#"ipuz({{{COLOR_KINDS}, "dimensions": {{"width": 3, "height": 2}}, "empty": "-",
        "styles": {{"0": {{"color": "00aa00"}}}},
        "puzzle": [["0", "0", "sky"], [null, {{"cell": "sky"}}, "-"]],
        "saved": [[0, "", {{"value": "sky"}}], [null, ".", null]]}})"#
    ));
    assert_eq!(solutions(&zero), ["112/.2."]);
    assert_eq!(colors(&zero)[1], "0 #00aa00");
    assert_eq!(zero.givens().unwrap().cells(), [None, None, None, Some(0), None, None]);
    assert_eq!(zero.saved().unwrap().marks.cells(), [Some(1), None, Some(2), None, Some(0), None]);
}

#[test]
fn given_cells_pick_a_diagonal() {
    let files = [
        "2x2:1/1/1/1,Ad",
        "2x2:1/1/1/1,bc",
        "2x2:1/1/1/1,D",
        r#"{"rows": [[1], [1]], "columns": [[1], [1]], "content": [0, -1, 0, 0]}"#,
        r##"{"kind": ["https://libipuz.org/nonogram#1"], "dimensions": {"width": 2, "height": 2},
        "puzzle": [[{"cell": "#", "value": "#", "style": {"color": "ff0000"}}, 0], [0, "#"]]}"##,
    ];
    for file in files {
        assert_eq!(solutions(&read(file)), ["1./.1"], "{file}");
        assert!(read(file).is_plain());
    }
    let far = read(format!("27x1:{}1/1,zB", "/".repeat(26)));
    assert_eq!(far.givens().unwrap().cells().iter().position(Option::is_some), Some(26));
}

#[test]
fn an_id_or_an_address_stands_for_a_path() {
    let address = "https://puzz.link/p?nonogram/6/6/12g1111h11112j12g11g21j11g3h";
    let columns: [&[u32]; 6] = [&[2, 1], &[1, 1, 1], &[1], &[1, 1, 1], &[2, 1], &[]];
    let rows: [&[u32]; 6] = [&[2, 1], &[1, 1], &[1, 2], &[], &[1, 1], &[3]];
    assert_eq!(load(address, None, None), nonorow::Puzzle::plain(&rows, &columns));
    assert_eq!(solutions(&load("2x1:/1/1", None, None).unwrap()), [".1"]);
    let longer_than_any_path = format!("2000x1:{}2000", "1/".repeat(2000));
    assert_eq!(load(longer_than_any_path, None, None).unwrap().width(), 2000);
    let long_runs = read("https://puzz.link/p?nonogram/3/1/-10+100fh");
    assert_eq!(long_runs.columns().map(|clue| clue[0].length).collect::<Vec<_>>(), [16, 256, 15]);
}

#[test]
fn text_tells_blank_cells_from_trailing_blanks() {
    let cases = [
        ("#.#  \n.#.\n\n", "1.1/.1."),
        ("# # \n #  \n", "1.1./.1.."),
        ("# #\n\n #\n", "1.1/.../.1."),
        ("aab\nb..\n", "112/2.."),
        ("A small boat\n\n#.\n##\n", "1./11"),
        ("A small boat\n\n # \n###\n", ".1./111"),
        ("  \n#.\n", "../1."),
        ("#,.,#\n.,#,.\n", "1.1/.1."),
        ("#, ., #\n., #, .\n", "1.1/.1."),
        ("\"#\";\".\"\n\"#\";\"#\"\n", "1./11"),
        ("A small boat,,\n#,,#\n,,\n,#,\n", "1.1/.../.1."),
        ("# . # \n. # .\n", "1.1/.1."),
        ("1 0 1\n0 1 0\n", "1.1/.1."),
        ("█░\n░█\n", "1./.1"),
    ];
    for (file, picture) in cases {
        assert_eq!(sketch(read(file).goal().unwrap()), picture, "{file:?}");
    }
}

#[test]
fn a_pbm_raster_may_start_with_what_looks_like_a_blank() {
    assert_eq!(sketch(read(b"P4 9 1\n \x80").goal().unwrap()), "..1.....1");
    assert_eq!(sketch(read(b"P4 8 2 \n#").goal().unwrap()), "....1.1./..1...11");
}
