//! The inner loops, one at a time.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::Duration;

use common::{Random, clue_of, random_puzzle};
use criterion::Criterion;
use nonorow::{
    Board, ColorSet, Format, LineId, Options, Puzzle, Recipe, Stop, Strategy, encode, line_solve,
    parse_all,
};

fn lines(criterion: &mut Criterion) {
    let random = &mut Random::new(1);
    for (length, inks) in [(25, 1), (25, 4), (200, 1), (2000, 1)] {
        let line = Vec::from_iter((0..length).map(|_| random.cell(inks, 50)));
        let known = line.iter().map(|&cell| ColorSet::from(random.chance(20).then_some(cell)));
        let (clue, known) = (clue_of(&line), Vec::from_iter(known));
        criterion.bench_function(
            &format!("line solve/{length} cells, {inks} colours"),
            |bencher| {
                bencher.iter(|| line_solve(black_box(&clue), black_box(&known)));
            },
        );
    }
}

/// A sweep has no entry of its own, so this times a fixed amount of work that is nearly all sweeps.
fn belief_sweeps(criterion: &mut Criterion) {
    let options = Options::default().with_strategy(Strategy::Belief).with_max_solutions(0);
    let options = options.with_work_limit(2_000_000);
    for (side, inks) in [(25, 1), (25, 4), (70, 1)] {
        let puzzle = random_puzzle(&mut Random::new(2), side, side, inks, 30);
        assert_eq!(puzzle.solve(&options).stopped_by, Some(Stop::WorkLimit));
        let name = format!("belief sweeps, 2M work/{side}x{side}, {inks} colours");
        criterion.bench_function(&name, |bencher| bencher.iter(|| puzzle.solve(&options)));
    }
}

fn parsing(criterion: &mut Criterion) {
    let puzzle = [random_puzzle(&mut Random::new(3), 100, 100, 1, 50)];
    for format in [Format::Non, Format::Xml, Format::Ipuz, Format::Tournament] {
        let bytes = encode(&puzzle, format, &Options::default()).unwrap().bytes;
        assert!(parse_all(&bytes, None, None).unwrap()[0].rows().eq(puzzle[0].rows()));
        criterion.bench_function(&format!("parse 100x100/{}", format.name()), |bencher| {
            bencher.iter(|| parse_all(black_box(&bytes), None, None).unwrap());
        });
    }
}

fn playing(criterion: &mut Criterion) {
    let options = Options::default();
    let mut board = Board::new(Puzzle::generate(&Recipe::new(30, 30), &options).unwrap());
    criterion.bench_function("play 30x30/a move and the status of its two lines", |bencher| {
        bencher.iter(|| {
            board.mark_spot(black_box(15), 15).unwrap();
            [LineId::row(15), LineId::column(15)].map(|line| board.line_status(line).unwrap())
        });
    });
    board.clear();
    while board.marks().cells().iter().flatten().count() < 30 * 30 / 2 {
        for cell in board.hint(&options).unwrap().cells {
            board.set(cell.row, cell.column, Some(cell.color)).unwrap();
        }
    }
    criterion.bench_function("play 30x30/a hint halfway through", |bencher| {
        bencher.iter(|| board.hint(&options).unwrap());
    });
}

fn main() {
    let brief = Criterion::default().warm_up_time(Duration::from_millis(500)).sample_size(30);
    let criterion = &mut brief.measurement_time(Duration::from_secs(2)).configure_from_args();
    lines(criterion);
    belief_sweeps(criterion);
    parsing(criterion);
    playing(criterion);
    criterion.final_summary();
}
