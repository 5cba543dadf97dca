//! The inner loops, one at a time.

use std::hint::black_box;

use criterion::Criterion;
use nonorow::{ColorSet, Run, line_solve};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let (clue, cells) = ([3, 5, 2, 4].map(Run::plain), [ColorSet::ANY; 25]);
    criterion.bench_function("line", |b| b.iter(|| line_solve(black_box(&clue), &cells)));
    criterion.final_summary();
}
