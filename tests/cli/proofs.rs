//! `prove`, `count` and the statistics of `solve`.

use nonorow::{Format, Puzzle};
use serde_json::json;

use crate::common::{Random, brute_force, doubtful_puzzle};
use crate::support::{Folder, assert_has};

fn clauses(formula: &str) -> Vec<&str> {
    formula.lines().filter(|line| !line.starts_with(['c', 'p'])).collect()
}

#[test]
fn a_proof_is_about_the_exported_formula() {
    let folder = Folder::new();
    for (name, more) in [("unique", 1), ("color", 1), ("none", 0)] {
        let ran = folder.run(&format!("prove {name}.non -o {name}.v1")).exits(0);
        assert!(ran.out.contains(&format!("{name}.v1.drat")), "{ran:?}");
        let exported = folder.run(&format!("convert {name}.non --to dimacs")).exits(0).out;
        let formula = folder.read(&format!("{name}.v1.cnf"));
        let (exported, proved) = (clauses(&exported), clauses(&formula));
        assert!(proved.starts_with(&exported) && proved.len() == exported.len() + more, "{name}");
        assert_eq!(folder.read(&format!("{name}.v1.drat")).lines().last(), Some("0"));
    }
}

#[test]
fn without_a_proof_nothing_is_written() {
    let folder = Folder::new().with_hard_puzzle();
    let before = folder.names();
    assert_eq!(
        folder.run("prove diagonals.non -o p --json").exits(1).json()["verdict"],
        "multiple"
    );
    let stopped = folder.run("prove hard.non -o p --json --work-limit 1000").exits(3).json();
    assert_eq!(stopped["stopped_by"], "work_limit");
    folder.run("prove unique.non -o gone/p").fails(2, "folder does not exist");
    folder.run("prove unique.non -o -").fails(2, "two files");
    assert_eq!(folder.names(), before);
}

#[test]
fn count_agrees_with_brute_force() {
    let (folder, random) = (Folder::new(), &mut Random::new(4));
    let puzzles: Vec<_> = (0..40).map(|i| doubtful_puzzle(random, 5, 4, 1 + i % 2, 35)).collect();
    folder.save("many.xml", &puzzles, Format::Xml);
    let lines = folder.run("count many.xml --json").json_lines();
    assert_eq!(lines.len(), puzzles.len());
    for (line, puzzle) in lines.iter().zip(&puzzles) {
        let count = brute_force(puzzle).len().to_string();
        assert_has(line, json!({"count": count, "exact": true, "stopped_by": null}));
    }
}

#[test]
fn count_says_whether_it_is_exact() {
    let folder = Folder::new().with_hard_puzzle();
    folder.save("rooks.non", &[Puzzle::plain(&[[1]; 7], &[[1]; 7]).unwrap()], Format::Non);
    assert_eq!(folder.run("count rooks.non").exits(0).out, "rooks.non: 5040 solutions\n");
    assert_eq!(folder.run("count unique.non").exits(0).out, "unique.non: 1 solution\n");
    assert_eq!(folder.run("count none.non").exits(1).out, "none.non: 0 solutions\n");
    let stopped = folder.run("count hard.non --work-limit 1000").exits(3).out;
    assert_eq!(stopped, "hard.non: at least 0 solutions (stopped by --work-limit)\n");
}

#[test]
fn solve_says_which_technique_did_the_work() {
    let folder = Folder::new();
    for (words, engine) in [("unique.non", "line"), ("diagonals.non --strategy clauses", "clauses")]
    {
        let line = folder.run(&format!("solve {words} --json")).exits(0).json();
        assert_eq!(line["settled_by"], engine);
        let work = line["work_by"][engine].as_u64().unwrap();
        let text = folder.run(&format!("solve {words} --stats")).out;
        assert!(text.contains(&format!("settled by {engine} in ")), "{text}");
        assert!(work > 0 && text.contains(&format!("{engine} {work}")), "{text}");
    }
}
