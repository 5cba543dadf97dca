//! Picture formats, warnings, and replacing files.

use std::fs;

use nonorow::{
    CancelToken, Color, ErrorKind, Format, Options, Palette, Picture, Puzzle, Rgb, encode, load,
    save, tournament_answer, write_atomically,
};

use crate::{example, read, written};

fn warnings(puzzle: Puzzle, format: Format) -> Vec<String> {
    encode(&[puzzle], format, &Options::default()).unwrap().warnings
}

#[test]
fn a_goal_that_is_no_solution_is_never_the_picture() {
    let puzzle = read("width 2\nheight 1\nrows\n1\ncolumns\n1\n0\ngoal 01\n");
    assert_eq!(written(&puzzle, Format::Text), b"#.\n");
    assert_eq!(warnings(puzzle, Format::Ipuz), ["ipuz does not keep the stored picture"]);
}

#[test]
fn one_of_several_solutions_is_announced() {
    for file in ["2x2:1/1/1/1", "#.\n.#\n", ".#\n#.\n"] {
        let expected = "the puzzle has several solutions, and ipuz stores one of them";
        assert_eq!(warnings(read(file), Format::Ipuz), [expected]);
    }
    assert_eq!(written(&read(".#\n#.\n"), Format::Pbm), b"P1\n2 2\n01\n10\n");
    assert!(warnings(example("sailboat"), Format::Ipuz).is_empty());
}

#[test]
fn a_picture_format_needs_a_solution_in_time() {
    let error = encode(&[read("2x2:2//2/")], Format::Ipuz, &Options::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Impossible);
    assert!(error.to_string().starts_with("ipuz stores a picture, but there is no solution"));

    let token = CancelToken::new();
    token.cancel();
    let clues = read(written(&example("teacup"), Format::Nin));
    let error = encode(&[clues], Format::Png, &Options::default().with_cancel(token)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
}

#[test]
fn warnings_name_what_is_lost() {
    assert_eq!(
        warnings(example("teacup"), Format::Nin),
        ["nin does not keep the stored picture, the title"]
    );
    let game = read(include_bytes!("../fixtures/saved-board-1.json"));
    let game = game.clone().with_givens(game.givens().unwrap().map(|_| None)).unwrap();
    let expected = "xml does not keep the crossed-off numbers, the license, the mood, \
                    the styles and unknown keys";
    assert_eq!(warnings(game, Format::Xml), [expected]);
}

#[test]
fn png_refuses_to_merge_colours() {
    for rgb in [Rgb([255; 3]), Rgb([9; 3])] {
        let colors = [("night", Rgb([0; 3])), ("a", Rgb([9; 3])), ("b", rgb)];
        let palette = Palette::new(colors.map(|(name, rgb)| Color::new(name, rgb)).into()).unwrap();
        let puzzle =
            Puzzle::from_picture(Picture::new(2, 1, vec![1, 2]).unwrap(), palette).unwrap();
        let error = encode(&[puzzle], Format::Png, &Options::default()).unwrap_err();
        assert!(error.to_string().starts_with("png cannot tell \"b\" from"), "{error}");
    }
}

#[test]
fn a_tournament_answer_has_tabs() {
    assert_eq!(tournament_answer(7, read("#.\n##\n").goal().unwrap()), "$7\n1\t0\n1\t1\n");
}

#[test]
fn a_refused_save_leaves_the_old_file_and_no_other() {
    let (folder, options) = (tempfile::tempdir().unwrap(), Options::default());
    let path = folder.path().join("a.nin");
    save(&[example("teacup")], &path, None, &options).unwrap();
    let error = save(&[example("sailboat")], &path, None, &options).unwrap_err();
    assert!(error.to_string().contains("a.nin: nin cannot hold a colour puzzle"), "{error}");
    assert!(save(&[example("teacup")], folder.path().join("a.gif"), None, &options).is_err());
    assert!(save(&[], &path, None, &options).is_err());
    assert_eq!(write_atomically(folder.path(), b"").unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(load(&path, Some(Format::Nin), None).unwrap().width(), 10);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_keeps_links_and_permissions_and_never_writes_in_place() {
    use std::io::Read;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link, usual] = ["file", "link", "usual"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    symlink("file", &link).unwrap();
    write_atomically(&link, b"old").unwrap();
    fs::write(&usual, b"").unwrap();
    assert_eq!(mode(&file), mode(&usual));

    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    let (mut reader, mut seen) = (fs::File::open(&file).unwrap(), String::new());
    write_atomically(&link, b"new").unwrap();
    reader.read_to_string(&mut seen).unwrap();
    assert_eq!((&*seen, &*fs::read(&file).unwrap()), ("old", &b"new"[..]));
    assert!(link.is_symlink());
    assert_eq!(mode(&file), 0o640);
}
