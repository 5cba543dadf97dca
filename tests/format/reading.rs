//! What surrounds every reader: errors, addresses, limits, transposing, and tournament spacing.

use std::collections::BTreeSet;
use std::error::Error as _;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use nonorow::{
    CancelToken, Error, ErrorKind, Format, LineId, Options, Puzzle, Reader, Remedy, SavedGame,
    encode, load, parse, parse_all, parse_clue,
};

use crate::{essence, read, sketch};

#[test]
fn an_error_keeps_its_io_error_and_its_traits() {
    fn has_traits<T: Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
    let error: Error = load("no such file.non", None, None).unwrap_err();
    has_traits(&error);
    let cause = error.source().unwrap().downcast_ref::<std::io::Error>().unwrap();
    assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);
    assert!(error.io_error().unwrap().raw_os_error().is_some());
    assert_eq!(error, load("no such file.non", None, None).unwrap_err());
}

#[test]
fn messages_carry_a_remedy_and_name_no_flag() {
    let cases = [
        ("1x1:1/1\n1x1:1/1\n", Remedy::PickIndex),
        ("3\n2\n1\n1\n1\n\n1\n2\n", Remedy::NameFormat),
        ("hello world\n", Remedy::NameFormat),
        ("#.#\n.?.\n", Remedy::NameTextFormat),
    ];
    for (file, remedy) in cases {
        let error = parse(file.as_bytes(), None, None, None).unwrap_err();
        assert!(error.remedy() == Some(remedy) && !error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn a_clue_may_be_typed_as_a_list() {
    for text in ["3 6 2", "3,6,2", "[3, 6, 2]", " (3, 6, 2,) "] {
        assert_eq!(parse_clue(text).unwrap(), [3, 6, 2]);
    }
    assert!(parse_clue("[]").unwrap().is_empty());
    assert_eq!(parse_clue("[3, 6").unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn addresses_are_read_as_their_own_programs_read_them() {
    let addresses = [
        "https://puzz.link/p?nonogram_play/2/2/2121",
        "https://puzz.link/p?type=player&nonogram/2/2/2121",
        "http://pzv.jp/p.html?nonogram/v:/2/2/2121&x=1",
        "2:2/1/2/1",
        "https://example.org/js/pattern.html#2x2%3A2/1/2/1",
    ];
    for address in addresses {
        assert_eq!(essence(&load(address, None, None).unwrap()), essence(&read("##\n#.\n")));
    }
    let refusal = |address| load(address, None, None).unwrap_err().to_string();
    assert!(refusal("https://example.org/js/pattern.html#15x15%23123456").contains("seed"));
    assert!(refusal("https://example.org/puzzle/12").contains("downloads nothing"));
}

#[test]
fn puzzlink_refuses_a_run_that_its_program_would_misread() {
    let encoded =
        |length| encode(&[read("#".repeat(length))], Format::Puzzlink, &Options::default());
    assert!(encoded(255).unwrap().bytes.windows(3).any(|bytes| bytes == b"-ff"));
    assert!(encoded(256).unwrap_err().to_string().contains("no run over 255"));
}

#[test]
fn a_tournament_file_keeps_its_size_or_names_the_doubt() {
    let last = |file: &str| parse_all(file.as_bytes(), None, None).unwrap().pop().unwrap();
    let expected = read("####\n#..#\n....\n....\n");
    let whole = "$1\n2\n1\n1\n2\n4\n1\t1\n\n\n";
    assert!(essence(&last(whole)) == essence(&expected) && last(whole).warnings().is_empty());
    let spaced = last(&whole.replace('\n', "\n\n"));
    assert!(essence(&spaced) == essence(&expected) && spaced.warnings().len() == 1);
    for file in [whole.trim_end(), &format!("{whole}{}", whole.replace("$1", "$2").trim_end())] {
        let doubt = last(file).warnings()[0].to_string();
        assert!(doubt.contains("blank lines were lost") && doubt.contains("4x4"), "{doubt}");
    }
    assert_eq!(last("$1\n1\n1\n1\n1\n4\n").height(), 4);
}

#[test]
fn a_long_clue_is_refused_and_long_spaces_are_not() {
    let read = |clue: String| {
        parse(format!("3 1\n{clue}\n1\n0\n1\n").as_bytes(), Some("a.nin"), None, None)
    };
    assert_eq!(read(format!("1{}1", " ".repeat(1 << 16))).unwrap().rows().next().unwrap().len(), 2);
    assert_eq!(read("1 ".repeat(2001)).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn reading_a_large_puzzle_heeds_the_limits() {
    let token = CancelToken::new();
    token.cancel();
    let (cancelled, hurried) =
        (Options::default().with_cancel(token), Options::default().with_timeout(Duration::ZERO));
    let kind = |options: &Options, file: &str| {
        let read = Reader::new().with_options(options).parse_all(file.as_bytes(), None);
        read.err().map(|error| error.kind())
    };
    let clues = format!("{}\n", "1 ".repeat(1000)).repeat(2000);
    let lists = format!("[{}]", format!("[{}],", "1,".repeat(1000)).repeat(2000));
    for file in [format!("2000 2000\n{clues}{clues}"), format!("rows={lists}\ncols={lists}")] {
        assert_eq!(kind(&cancelled, &file), Some(ErrorKind::Stopped));
        assert_eq!(kind(&hurried, &file), Some(ErrorKind::Stopped));
    }
    // The time limit is for each puzzle, and the work limit is for searching.
    let pack = format!("$1\n{}", format!("1{}\n", " ".repeat(3000)).repeat(2)).repeat(1000);
    assert_eq!(kind(&hurried.with_work_limit(0), &pack), None);
    assert_eq!(kind(&cancelled, &pack), Some(ErrorKind::Stopped));
}

#[test]
fn transposing_turns_every_grid_and_undoes_itself() {
    let puzzle: Puzzle = read("##.\n#.#\n");
    let mut marks = puzzle.goal().unwrap().map(|_| None);
    marks[(0, 2)] = Some(0);
    let game =
        SavedGame { marks: marks.clone(), crossed_off: BTreeSet::from([(LineId::row(1), 1)]) };
    let puzzle = puzzle.with_givens(marks).unwrap().with_saved(game).unwrap();
    let turned = puzzle.transposed();
    assert_eq!(sketch(turned.goal().unwrap()), "11/1./.1");
    assert!(turned.is_solution(turned.goal().unwrap()));
    assert_eq!(
        (turned.givens().unwrap()[(2, 0)], turned.saved().unwrap().marks[(2, 0)]),
        (Some(0), Some(0))
    );
    assert!(turned.saved().unwrap().crossed_off.contains(&(LineId::column(1), 1)));
    assert_eq!(turned.transposed(), puzzle);
    let reader = Reader::new().with_transpose(true);
    assert_eq!(reader.parse(b"##.\n#.#\n", None, None).unwrap().goal(), turned.goal());
}
