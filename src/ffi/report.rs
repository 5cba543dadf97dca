//! What an author wants to know of a puzzle.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::outcome::{self, nonorow_outcome_view, stop_number};
use super::pointers::{Out, OutHandle, free, shared, text};
use super::puzzle::{nonorow_puzzle, read_puzzle};
use super::values::{
    lend_lines, lend_places, lend_tallies, nonorow_cell, nonorow_line, nonorow_tally,
};
use super::view::{Storage, Viewed, lend};
use crate::author::{Difficulty, Report};
use crate::explain::Rule;
use crate::solve::Stop;

/// The puzzle is not unique, or was not graded before a limit.
pub const NONOROW_DIFFICULTY_NONE: i32 = 0;
/// Line logic alone solves it.
pub const NONOROW_DIFFICULTY_LINE: i32 = 1;
/// Line logic and probing solve it.
pub const NONOROW_DIFFICULTY_PROBE: i32 = 2;
/// It takes a search.
pub const NONOROW_DIFFICULTY_SEARCH: i32 = 3;

/// The result of a check. It never changes.
pub struct nonorow_report(Viewed<Report, nonorow_report_view>);

/// Whether a puzzle is unique, how hard it is, and what is wrong with it.
#[repr(C)]
pub struct nonorow_report_view {
    /// The verdict and the solutions.
    pub outcome: *const nonorow_outcome_view,
    /// A NONOROW_DIFFICULTY_*.
    pub difficulty: i32,
    /// The difficulty as a word, such as "line", or NULL.
    pub difficulty_name: *const c_char,
    /// A figure that ranks puzzles within a difficulty, or NULL if there is none.
    pub effort: *const u64,
    /// The cells that differ between solutions.
    pub ambiguous: *const nonorow_cell,
    /// The length of `ambiguous`.
    pub ambiguous_count: usize,
    /// Whether no other cell differs.
    pub ambiguous_complete: i32,
    /// For a puzzle without a solution, a small set of lines that already conflict.
    pub conflict: *const nonorow_line,
    /// The length of `conflict`.
    pub conflict_count: usize,
    /// How the stored picture fails the clues, or NULL if it does not.
    pub goal_fault: *const c_char,
    /// The NONOROW_STOP_* that cut the check short.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
    /// Lines of `conflict` where another clue would give a solution: look there for a typing error.
    pub suspects: *const nonorow_line,
    /// The length of `suspects`.
    pub suspect_count: usize,
    /// For a unique puzzle, an estimate of a person's work. Otherwise NULL.
    pub rating: *const u64,
    /// The rating as a level from 1 to 5, or 0 if there is none.
    pub level: u8,
    /// How often each rule is needed, the simplest first.
    pub rules: *const nonorow_tally,
    /// The length of `rules`.
    pub rule_count: usize,
    /// The cells of a unique puzzle that line logic leaves open.
    pub line_stall: *const nonorow_cell,
    /// The length of `line_stall`.
    pub line_stall_count: usize,
    /// Those that probing leaves open too.
    pub probe_stall: *const nonorow_cell,
    /// The length of `probe_stall`.
    pub probe_stall_count: usize,
}

fn view_of(report: &Report, storage: &mut Storage) -> nonorow_report_view {
    let outcome = outcome::view_of(&report.outcome, storage);
    nonorow_report_view {
        outcome: storage.array(vec![outcome]),
        difficulty: match report.difficulty {
            None => NONOROW_DIFFICULTY_NONE,
            Some(Difficulty::Line) => NONOROW_DIFFICULTY_LINE,
            Some(Difficulty::Probe) => NONOROW_DIFFICULTY_PROBE,
            Some(Difficulty::Search) => NONOROW_DIFFICULTY_SEARCH,
        },
        difficulty_name: storage.optional_text(report.difficulty.map(Difficulty::name)),
        effort: storage.array(Vec::from_iter(report.effort)),
        ambiguous: lend_places(&report.ambiguous, storage),
        ambiguous_count: report.ambiguous.len(),
        ambiguous_complete: report.ambiguous_complete.into(),
        conflict: lend_lines(&report.conflict, storage),
        conflict_count: report.conflict.len(),
        goal_fault: storage.optional_text(report.goal_fault.as_deref()),
        stopped_by: stop_number(report.stopped_by),
        stopped_by_name: storage.optional_text(report.stopped_by.map(Stop::name)),
        suspects: lend_lines(&report.suspects, storage),
        suspect_count: report.suspects.len(),
        rating: storage.array(Vec::from_iter(report.rating)),
        level: report.level.unwrap_or(0),
        rules: lend_tallies(&report.rules, Rule::name, storage),
        rule_count: report.rules.len(),
        line_stall: lend_places(&report.line_stall, storage),
        line_stall_count: report.line_stall.len(),
        probe_stall: lend_places(&report.probe_stall, storage),
        probe_stall_count: report.probe_stall.len(),
    }
}

/// Gives the verdict and then the difficulty and the rating, the ambiguous cells or the conflicting
/// lines. Reaching a limit is not an error: the report has what was settled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_puzzle_check(
    puzzle: *const nonorow_puzzle,
    options: *const nonorow_options,
    report: *mut *mut nonorow_report,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let report = OutHandle::new(report, "report")?;
        report
            .give(nonorow_report(Viewed::new(read_puzzle(puzzle)?.check(&read_options(options)))));
        Ok(())
    })
}

/// The verdict, the difficulty and the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_report_get_view(
    report: *const nonorow_report,
) -> *const nonorow_report_view {
    lend(report, |report| &report.0, view_of)
}

/// Whether the puzzle is unique and no harder than `difficulty`: "line", "probe" or "search".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_report_meets(
    report: *const nonorow_report,
    difficulty: *const c_char,
    meets: *mut i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let report = &shared(report, "report")?.0.value;
        Out::new(meets, "meets")?
            .set(report.meets(text(difficulty, "difficulty")?.parse()?).into());
        Ok(())
    })
}

/// Frees a report and its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_report_free(report: *mut nonorow_report) {
    free(report);
}
