//! Files that other programs wrote. These tests need `NONOROW_SHARED`.

use nonorow::{Format, Options, Puzzle, Verdict, encode, load_all};

use crate::common::shared;
use crate::solutions;

fn open(name: &str) -> Option<nonorow::Result<Vec<Puzzle>>> {
    Some(load_all(shared()?.join("puzzles").join(name), None))
}

#[test]
fn real_files_read_with_their_size_and_colours() {
    let files = [
        ("ambiguous.json", 1, 11, 3, 2),
        ("data001.nin", 1, 10, 10, 2),
        ("easy.pbn", 2, 10, 10, 2),
        ("easyPuzzle.json", 1, 1, 1, 2),
        ("loom-logo.xml", 1, 30, 15, 2),
        ("mikix-webpbn-21.non", 1, 14, 25, 2),
        ("nonny-rainbow.non", 1, 10, 5, 5),
        ("nonny-tree.non", 1, 10, 10, 4),
        ("note.nin", 1, 6, 6, 2),
        ("olympics.mk", 1, 45, 30, 2),
        ("pattern-id.txt", 1, 10, 10, 2),
        ("puzzlink.txt", 1, 6, 6, 2),
        ("test.pbm", 1, 9, 9, 2),
        ("webpbn-1.xml", 1, 5, 10, 2),
    ];
    for (name, count, width, height, colors) in files {
        let Some(puzzles) = open(&format!("formats/{name}")) else { return };
        let puzzles = puzzles.unwrap();
        let first = &puzzles[0];
        let found = (puzzles.len(), first.width(), first.height(), first.palette().len());
        assert_eq!(found, (count, width, height, colors), "{name}");
        let verdict = first.solve(&Options::default()).verdict;
        assert!(verdict == Verdict::Unique || !name.contains("webpbn"), "{name}");
        // pbnsolve also finds no solution to that ID.
        assert_eq!(verdict == Verdict::None, name == "pattern-id.txt", "{name}");
    }
}

#[test]
fn the_cases_give_their_results() {
    let cases: [(&str, &[&str]); 11] = [
        ("homework.txt", &["...11/11.../1111./11.../.1.11"]),
        ("two-colors.ipuz", &[".1./122/2.1"]),
        ("two-diagonals.non", &["1./.1", ".1/1."]),
        ("equal-totals-no-solution.non", &[]),
        ("latin1-blank-clue.non", &["111/.../1.."]),
        ("color-suffix.non", &["112/2.."]),
        ("wide.cwd", &["111/1.."]),
        ("empty-inner-row.xml", &["1/./2"]),
        ("two-colors.g", &["112/.../222"]),
        ("group-named-zero.ipuz", &["112/.2."]),
        ("other-solution-in-progress.ipuz", &["1./.1", ".1/1."]),
    ];
    for (name, expected) in cases {
        let Some(puzzles) = open(&format!("cases/{name}")) else { return };
        let mut found = solutions(&puzzles.unwrap()[0]);
        found.sort_by(|a, b| b.cmp(a));
        assert_eq!(found, expected, "{name}");
    }
    for (name, cause) in
        [("cases/blot.xml", "blotted"), ("formats/loom-cut_and_polished.xml", "triddler")]
    {
        assert!(open(name).unwrap().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn compact_formats_are_written_as_their_own_programs_write_them() {
    let Some(shared) = shared() else { return };
    let files = [
        ("formats/pattern-id.txt", Format::Pattern),
        ("formats/puzzlink.txt", Format::Puzzlink),
        ("formats/data001.nin", Format::Nin),
        ("tournament/taai2011.txt", Format::Tournament),
        ("tournament/icga2017.txt", Format::Tournament),
        ("tournament/icga2020.txt", Format::Tournament),
    ];
    for (name, format) in files {
        let original = std::fs::read_to_string(shared.join("puzzles").join(name)).unwrap();
        let ours = encode(&open(name).unwrap().unwrap(), format, &Options::default()).unwrap();
        let ours = String::from_utf8(ours.bytes).unwrap();
        assert!(ours.lines().eq(original.lines().map(str::trim_end)), "{name}");
    }
}
