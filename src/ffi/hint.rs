//! Steps for a player: the next one, or all of them.

use std::ffi::{c_char, c_void};

use super::board::{nonorow_board, read_board};
use super::error::{guard, nonorow_error};
use super::options::{nonorow_options, read_options};
use super::outcome::stop_number;
use super::pointers::{OutHandle, free, required};
use super::values::{lend_cells, lend_lines, nonorow_line, nonorow_mark, optional_line};
use super::view::{Storage, Viewed, lend};
use crate::explain::{Hint, HintKind, HintRequest, Rule, Technique};
use crate::solve::Stop;

/// A limit came before the hint.
pub const NONOROW_HINT_UNKNOWN: i32 = 0;
/// The hint's cells follow from the clues and the marks.
pub const NONOROW_HINT_DEDUCTION: i32 = 1;
/// No solution agrees with the board. The hint's cells are the marks to take back.
pub const NONOROW_HINT_MISTAKE: i32 = 2;
/// No undecided cell is forced. The hint's cell is one choice that leads to a solution.
pub const NONOROW_HINT_AMBIGUOUS: i32 = 3;
/// The board is won.
pub const NONOROW_HINT_DONE: i32 = 4;
/// The line that was asked for tells nothing new.
pub const NONOROW_HINT_STUCK: i32 = 5;
/// The first link of a chain. Its cell is the value that is tried.
pub const NONOROW_HINT_ASSUMPTION: i32 = 6;
/// The last link of a chain. Its line can no longer meet its clue.
pub const NONOROW_HINT_CONTRADICTION: i32 = 7;

/// The hint is not a deduction.
pub const NONOROW_TECHNIQUE_NONE: i32 = 0;
/// From one clue alone: its runs cover the cells when packed to either end.
pub const NONOROW_TECHNIQUE_OVERLAP: i32 = 1;
/// From one clue and what is known of its line.
pub const NONOROW_TECHNIQUE_LINE: i32 = 2;
/// Any other value makes some line impossible, by line logic.
pub const NONOROW_TECHNIQUE_PROBE: i32 = 3;
/// A revealed cell: a search shows that it has this value in every solution.
pub const NONOROW_TECHNIQUE_SEARCH: i32 = 4;

/// Positions along a line.
#[repr(C)]
pub struct nonorow_stretch {
    /// The first.
    pub start: usize,
    /// One past the last.
    pub end: usize,
}

/// One step for a player. It never changes.
pub struct nonorow_hint(Viewed<Hint, nonorow_hint_view>);

/// One step for a player, as data and in words.
#[repr(C)]
pub struct nonorow_hint_view {
    /// A NONOROW_HINT_*.
    pub kind: i32,
    /// The kind as a word, such as "deduction".
    pub kind_name: *const c_char,
    /// A NONOROW_TECHNIQUE_*.
    pub technique: i32,
    /// The technique as a word, such as "overlap", or NULL.
    pub technique_name: *const c_char,
    /// The values to mark, those of `needs` first, or, for a mistake, the marks to take back.
    pub cells: *const nonorow_mark,
    /// The length of `cells`.
    pub cell_count: usize,
    /// The line to look at, or NULL. For a probe or a mistake, one that cannot meet its clue.
    pub line: *const nonorow_line,
    /// The numbers of that line's clue that matter, as indexes into it.
    pub numbers: *const usize,
    /// The length of `numbers`.
    pub number_count: usize,
    /// A sentence for the player. It counts from 1.
    pub reason: *const c_char,
    /// Under NONOROW_HINT_UNKNOWN, the NONOROW_STOP_* that was reached.
    pub stopped_by: i32,
    /// The same as a word, or NULL.
    pub stopped_by_name: *const c_char,
    /// For a deduction from a line, the rule's name, such as "anchored". Otherwise NULL.
    pub rule: *const c_char,
    /// The part of `line` that the rule speaks of, or NULL.
    pub stretch: *const nonorow_stretch,
    /// Under "anchored", the position that stops the run. NULL if the edge does, and otherwise.
    pub wall: *const usize,
    /// Colours that cells cannot take, where that leaves them undecided.
    pub excluded: *const nonorow_mark,
    /// The length of `excluded`.
    pub excluded_count: usize,
    /// For a probe: the assumption, what follows from it, and the contradiction.
    pub chain: *const *const nonorow_hint,
    /// The length of `chain`.
    pub chain_count: usize,
    /// The steps to tell first: the crosses that a fill needs, or colours to set aside.
    pub needs: *const *const nonorow_hint,
    /// The length of `needs`.
    pub need_count: usize,
    /// Whether the player's marks were taken on trust, since judging them takes a long search.
    pub assumes_marks: i32,
}

/// Receives a step, lent until it returns. Returns 0 to go on.
pub type nonorow_step_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, step: *const nonorow_hint_view) -> i32>;

fn lend_steps(steps: &[Hint], storage: &mut Storage) -> *const *const nonorow_hint {
    let handles = steps.iter().map(|step| nonorow_hint(Viewed::new(step.clone())));
    let first = storage.array(handles.collect());
    storage.array((0..steps.len()).map(|index| first.wrapping_add(index)).collect())
}

fn view_of(hint: &Hint, storage: &mut Storage) -> nonorow_hint_view {
    let stretch = hint.stretch.iter().map(|at| nonorow_stretch { start: at.start, end: at.end });
    nonorow_hint_view {
        kind: match hint.kind {
            HintKind::Unknown => NONOROW_HINT_UNKNOWN,
            HintKind::Deduction => NONOROW_HINT_DEDUCTION,
            HintKind::Mistake => NONOROW_HINT_MISTAKE,
            HintKind::Ambiguous => NONOROW_HINT_AMBIGUOUS,
            HintKind::Done => NONOROW_HINT_DONE,
            HintKind::Stuck => NONOROW_HINT_STUCK,
            HintKind::Assumption => NONOROW_HINT_ASSUMPTION,
            HintKind::Contradiction => NONOROW_HINT_CONTRADICTION,
        },
        kind_name: storage.text(hint.kind.name()),
        technique: match hint.technique {
            None => NONOROW_TECHNIQUE_NONE,
            Some(Technique::Overlap) => NONOROW_TECHNIQUE_OVERLAP,
            Some(Technique::Line) => NONOROW_TECHNIQUE_LINE,
            Some(Technique::Probe) => NONOROW_TECHNIQUE_PROBE,
            Some(Technique::Search) => NONOROW_TECHNIQUE_SEARCH,
        },
        technique_name: storage.optional_text(hint.technique.map(Technique::name)),
        cells: lend_cells(&hint.cells, storage),
        cell_count: hint.cells.len(),
        line: lend_lines(hint.line.as_slice(), storage),
        numbers: storage.array(hint.numbers.clone()),
        number_count: hint.numbers.len(),
        reason: storage.text(&hint.reason),
        stopped_by: stop_number(hint.stopped_by),
        stopped_by_name: storage.optional_text(hint.stopped_by.map(Stop::name)),
        rule: storage.optional_text(hint.rule.map(Rule::name)),
        stretch: storage.array(stretch.collect()),
        wall: storage.array(Vec::from_iter(hint.wall)),
        excluded: lend_cells(&hint.excluded, storage),
        excluded_count: hint.excluded.len(),
        chain: lend_steps(&hint.chain, storage),
        chain_count: hint.chain.len(),
        needs: lend_steps(&hint.needs, storage),
        need_count: hint.needs.len(),
        assumes_marks: hint.assumes_marks.into(),
    }
}

/// The easiest next step, with mistakes first. Reaching a limit gives NONOROW_HINT_UNKNOWN.
/// Fails with NONOROW_ERROR_IMPOSSIBLE if the puzzle has no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_hint(
    board: *const nonorow_board,
    options: *const nonorow_options,
    hint: *mut *mut nonorow_hint,
    error: *mut *mut nonorow_error,
) -> i32 {
    nonorow_board_hint_for(board, std::ptr::null(), 0, options, hint, error)
}

/// As nonorow_board_hint, for what a player asks: what one `line` shows, unless that is NULL, and
/// if `fill` is set, a cell to fill with only the crosses that it needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_hint_for(
    board: *const nonorow_board,
    line: *const nonorow_line,
    fill: i32,
    options: *const nonorow_options,
    hint: *mut *mut nonorow_hint,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let hint = OutHandle::new(hint, "hint")?;
        let request = HintRequest::default().with_fill(fill != 0);
        let request = optional_line(line)?.map_or(request, |line| request.with_line(line));
        let found = read_board(board)?.hint_for(request, &read_options(options))?;
        hint.give(nonorow_hint(Viewed::new(found)));
        Ok(())
    })
}

/// Passes `receive` every step from the board as it is to a solution. The board does not change,
/// and `receive` must not change it. `context` is passed on, and may be NULL.
///
/// Stopping early is not an error. Nor is reaching a limit: the last step is then
/// NONOROW_HINT_UNKNOWN. Fails with NONOROW_ERROR_IMPOSSIBLE, maybe after some steps, if the
/// puzzle has no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_board_explain(
    board: *const nonorow_board,
    options: *const nonorow_options,
    receive: nonorow_step_callback,
    context: *mut c_void,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let (receive, options) = (required(receive, "receive")?, read_options(options));
        for step in read_board(board)?.explain(&options) {
            let mut storage = Storage::default();
            if receive(context, &view_of(&step?, &mut storage)) != 0 {
                break;
            }
        }
        Ok(())
    })
}

/// The kind, the cells, the sentence and the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_hint_get_view(
    hint: *const nonorow_hint,
) -> *const nonorow_hint_view {
    lend(hint, |hint| &hint.0, view_of)
}

/// Frees a hint and its view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_hint_free(hint: *mut nonorow_hint) {
    free(hint);
}
