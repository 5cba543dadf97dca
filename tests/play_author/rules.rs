//! Each rule is sound, says what is so, and together they find all that a line shows.

use std::collections::BTreeSet;
use std::ops::Range;

use nonorow::{
    Board, Color, ColorSet, Grid, Hint, HintKind, HintRequest, LineId, Options, Palette, Puzzle,
    Rgb, Rule, Run, line_solve,
};

use crate::common::{Random, blotted, clue_of, meets, placements};
use crate::oracle::with_row;

/// A board whose first row has these marks. A second row keeps it from being won.
fn one_row(clue: &[Run], solution: &[u8], marks: &[Option<u8>], inks: usize) -> Board {
    let picture =
        Grid::new(solution.len(), 2, [solution, &vec![1; solution.len()]].concat()).unwrap();
    let drawn = Puzzle::from_picture(picture.clone(), Palette::distinct(inks).unwrap()).unwrap();
    let puzzle = with_row(&drawn, 0, clue).with_goal(picture).unwrap();
    let mut board = Board::new(puzzle);
    marks.iter().enumerate().for_each(|(column, &mark)| board.set(0, column, mark).unwrap());
    board
}

fn row_hint(board: &Board) -> Hint {
    board.hint_for(HintRequest::default().with_line(LineId::row(0)), &Options::default()).unwrap()
}

fn fitting(clue: &[Run], marks: &[Option<u8>]) -> Vec<Vec<u8>> {
    let fits = |way: &Vec<u8>| way.iter().zip(marks).all(|(&cell, m)| m.is_none_or(|m| m == cell));
    placements(clue, marks.len()).into_iter().filter(fits).collect()
}

/// Where each run lies in a finished line.
fn places(way: &[u8]) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = way.chunk_by(|a, b| a == b).map(|chunk| {
        end += chunk.len();
        end - chunk.len()..end
    });
    all.filter(|place| way[place.start] != 0).collect()
}

/// An overlap says how far its runs can slide, and how many cells each then keeps.
fn check_arithmetic(hint: &Hint, ways: &[Vec<Range<usize>>]) {
    let last_number = |text: &str| -> usize {
        text.split(' ').filter_map(|word| word.parse().ok()).next_back().unwrap()
    };
    let (slide, fixes) =
        hint.reason.split(':').next().unwrap().split_once(", which fixes ").unwrap();
    let parts = fixes.split([',']).flat_map(|part| part.split(" and "));
    let fixed = Vec::from_iter(parts.map(|part| last_number(part.split(" of ").next().unwrap())));
    assert!(fixed.len() == hint.numbers.len() && fixed.len() <= 3, "{hint:?}");
    for (&number, fixed) in hint.numbers.iter().zip(fixed) {
        let runs = || ways.iter().map(|way| way[number].clone());
        let (first, last) = (runs().map(|run| run.start).min(), runs().map(|run| run.start).max());
        let end = runs().map(|run| run.end).min().unwrap();
        assert_eq!(last.unwrap() - first.unwrap(), last_number(slide), "{hint:?}");
        assert_eq!(end - last.unwrap(), fixed, "{hint:?}");
    }
}

/// Checks what the rule's sentence claims against every placement that fits the marks.
fn check_claim(hint: &Hint, clue: &[Run], marks: &[Option<u8>]) {
    let ways: Vec<_> = fitting(clue, marks).iter().map(|way| places(way)).collect();
    let stretch = hint.stretch.clone().unwrap_or_default();
    let named =
        |way: &Vec<Range<usize>>| Vec::from_iter(hint.numbers.iter().map(|&n| way[n].clone()));
    let holds = |place: &Range<usize>| place.start <= stretch.start && stretch.end <= place.end;
    let covered = |way: &Vec<Range<usize>>| {
        hint.cells.iter().all(|cell| named(way).iter().any(|place| place.contains(&cell.column)))
    };
    let is_filled = |at: usize| marks[at].is_some_and(|color| color != 0);
    let is_so = match hint.rule.unwrap() {
        Rule::FullLine => placements(clue, marks.len()).len() == 1,
        Rule::Overlap => {
            let ways = Vec::from_iter(placements(clue, marks.len()).iter().map(|way| places(way)));
            check_arithmetic(hint, &ways);
            ways.iter().all(covered)
        }
        Rule::FinishedLine => {
            meets(&Vec::from_iter(marks.iter().map(|m| m.unwrap_or(0))), clue) && ways.len() == 1
        }
        Rule::FinishedRun => {
            stretch.clone().all(is_filled) && ways.iter().all(|way| named(way).contains(&stretch))
        }
        Rule::Anchored => {
            hint.wall
                .is_none_or(|wall| marks[wall].is_some() && marks[wall] != marks[stretch.start])
                && ways.iter().all(|way| named(way).iter().any(holds) && covered(way))
        }
        Rule::Joining => {
            is_filled(stretch.start)
                && is_filled(stretch.end - 1)
                && ways.iter().all(|way| holds(&way[hint.numbers[0]]))
        }
        Rule::Splitting => {
            stretch.clone().filter(|&at| !is_filled(at)).count() == 1
                && !ways.iter().flatten().any(holds)
        }
        Rule::SmallGap => hint
            .numbers
            .iter()
            .all(|&n| !clue[n].is_hidden() && clue[n].length as usize > stretch.len()),
        Rule::OutOfReach => {
            let is_beside =
                |place: &Range<usize>| place.end <= stretch.start || stretch.end <= place.start;
            ways.iter().flatten().all(is_beside)
        }
        Rule::Confined => {
            let run = || ways.iter().map(|way| way[hint.numbers[0]].clone());
            run().map(|place| place.start).min() == Some(stretch.start)
                && run().map(|place| place.end).max() == Some(stretch.end)
                && ways.iter().all(covered)
        }
        _ => hint.stretch.is_none(),
    };
    assert!(is_so, "{clue:?} {marks:?} {hint:?}");
}

#[test]
fn rules_agree_with_the_exact_solver_and_with_brute_force() {
    let (random, mut seen) = (&mut Random::new(13), BTreeSet::new());
    for round in 0..8_000 {
        let (length, inks, share) = (random.between(1, 15), random.between(1, 2), random.below(50));
        let mut solution = Vec::new();
        while solution.len() < length {
            let most = random.between(1, inks);
            solution.extend(vec![random.cell(most, 50); random.between(1, 2)]);
        }
        let marks: Vec<_> =
            solution.iter().map(|&cell| random.chance(share).then_some(cell)).collect();
        let clue = clue_of(&solution);
        let clue = if round < 6_000 { clue } else { blotted(random, &clue, 30) };
        let mut board = one_row(&clue, &solution, &marks, inks);
        loop {
            let (hint, marks) =
                (row_hint(&board), board.marks().cells()[..solution.len()].to_vec());
            let known: Vec<ColorSet> = marks.iter().map(|&mark| mark.into()).collect();
            let exact = line_solve(&clue, &known).unwrap().unwrap();
            if hint.kind == HintKind::Stuck {
                assert_eq!(Vec::from_iter(exact.iter().map(|cell| cell.decided())), marks);
            }
            // The crossing rule looks at the columns too.
            let Some(rule) = hint.rule.filter(|&rule| rule != Rule::Crossing) else { break };
            check_claim(&hint, &clue, &marks);
            let ways = fitting(&clue, &marks);
            assert!(!hint.cells.is_empty());
            for cell in hint.cells {
                assert_eq!(
                    (marks[cell.column], exact[cell.column].decided()),
                    (None, Some(cell.color))
                );
                assert!(ways.iter().all(|way| way[cell.column] == cell.color));
                board.set(0, cell.column, Some(cell.color)).unwrap();
            }
            seen.insert((inks, rule));
        }
    }
    let plain = Rule::ALL.iter().filter(|rule| ![Rule::ColorReach, Rule::Crossing].contains(rule));
    for &rule in plain {
        assert!(seen.contains(&(1, rule)), "{rule}");
        assert!(seen.contains(&(2, rule)) || rule == Rule::Placements, "{rule} in colour");
    }
}

#[test]
fn an_overlap_of_many_runs_is_told_three_at_a_time() {
    let solution = [[1, 1, 1, 0]; 7].concat();
    let mut board = one_row(&clue_of(&solution), &solution, &[], 1);
    for numbers in [0..3, 3..6, 6..7] {
        let hint = row_hint(&board);
        assert_eq!((hint.rule, &hint.numbers), (Some(Rule::Overlap), &Vec::from_iter(numbers)));
        assert!(hint.reason.contains("21 filled + 6 gaps = 27 of the 28 cells"), "{hint:?}");
        hint.cells.iter().for_each(|cell| board.set(0, cell.column, Some(1)).unwrap());
    }
}

#[test]
fn the_examples_in_the_manual_are_right() {
    let (manual, mut shown) = (include_str!("../../docs/explaining.md"), BTreeSet::new());
    for row in manual.lines() {
        let fields: Vec<&str> =
            row.split('|').map(|field| field.trim_matches([' ', '`'])).collect();
        let Some(Ok(rule)) = fields.get(1).map(|name| name.parse::<Rule>()) else { continue };
        shown.insert(rule);
        let [_, _, clue, before, after, ..] = fields[..] else { continue };
        let clue: Vec<Run> = clue.split(' ').map(|run| Run::plain(run.parse().unwrap())).collect();
        let marks =
            |text: &str| Vec::from_iter(text.chars().map(|cell| ".#".find(cell).map(|c| c as u8)));
        let board = one_row(&clue, &fitting(&clue, &marks(before))[0], &marks(before), 1);
        let (hint, mut result) = (row_hint(&board), board.marks().clone());
        hint.apply_to(&mut result);
        assert_eq!(
            (hint.rule, &result.cells()[..after.len()]),
            (Some(rule), &marks(after)[..]),
            "{row}"
        );
    }
    assert!(shown.iter().eq(Rule::ALL));
}

#[test]
fn colours_get_plain_and_distinct_words() {
    let words = |colors: &[(&str, &str)]| {
        let colors = colors.iter().map(|&(name, hex)| Color::new(name, hex.parse().unwrap()));
        Palette::new(colors.collect()).unwrap().color_words()
    };
    assert_eq!(
        words(&[
            ("0", "fff"),
            ("#fde3b4", "fde3b4"),
            ("a", "8b4513"),
            ("Red", "a00"),
            ("c4", "f33")
        ]),
        ["blank", "beige", "brown", "dark red", "light red"]
    );
    let random = &mut Random::new(4);
    for count in 2..=64 {
        let color = |index: usize| {
            Color::new(format!("#{index}"), Rgb([(); 3].map(|()| random.below(4) as u8 * 85)))
        };
        let words = Palette::new((0..count).map(color).collect()).unwrap().color_words();
        assert_eq!(BTreeSet::from_iter(&words).len(), count, "{words:?}");
        assert!(!words.concat().contains('#'));
    }
}
