//! The survey and the tournaments, when `NONOROW_SHARED` names their folder.

use std::fs;

use nonorow::{Options, Strategy, Verdict, load, load_all, solve_all};

use crate::common::{meets_clues, shared};

#[test]
#[ignore = "needs NONOROW_SHARED"]
fn the_survey_has_its_published_verdicts() {
    let survey = shared().expect("NONOROW_SHARED is set").join("puzzles/survey");
    let mut count = 0;
    for row in fs::read_to_string(survey.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, _, verdict, by_line, ..] = Vec::from_iter(row.split('\t'))[..] else { panic!() };
        if !survey.join(file).exists() {
            continue;
        }
        let puzzle = load(survey.join(file), None, None).unwrap();
        let outcome = puzzle.solve(&Options::default());
        assert_eq!(outcome.verdict.to_string(), verdict, "{file}");
        assert!(outcome.solutions.iter().all(|solution| meets_clues(&puzzle, solution)));
        let line_logic = puzzle.solve(&Options::default().with_strategy(Strategy::Line));
        assert_eq!(line_logic.verdict == Verdict::Unique, by_line == "yes", "{file}");
        count += 1;
    }
    assert!(count >= 16);
}

#[test]
#[ignore = "needs NONOROW_SHARED"]
fn the_start_of_each_tournament_is_solved() {
    let folder = shared().expect("NONOROW_SHARED is set").join("puzzles/tournament");
    for name in ["taai2011.txt", "icga2017.txt", "icga2020.txt"] {
        let puzzles = load_all(folder.join(name), None).unwrap();
        assert_eq!(puzzles.len(), 1000);
        let outcomes = solve_all(&puzzles[..200], &Options::default().with_max_solutions(1));
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            assert!(meets_clues(puzzle, &outcome.solutions[0]), "in {name}");
        }
    }
}
