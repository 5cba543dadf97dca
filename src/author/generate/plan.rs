//! How a spec is met: a sketch, retouched until line logic solves it, then hardened and tuned.

use std::ops::Range;

use super::draft::Draft;
use super::harden::{harden, nudged};
use super::sketch::sketch;
use super::spec::{PictureSpec, filled_cells};
use super::theme::{Deck, Theme};
use super::tune::{is_at_level, tune, tuner};
use super::{PictureStyle, Symmetry};
use crate::author::difficulty::Difficulty;
use crate::author::tune::Tuner;
use crate::puzzle::BACKGROUND;
use crate::solve::{Budget, Cell, Random, Stop};

/// The cells in all the draws that luck is given.
const LUCKY_CELLS: usize = 500_000;
/// The themes that are tried for one puzzle, before blobs are.
const THEMES: usize = 3;
/// The most of a subject, in percent of the grid, that the last attempt at a level may change.
const MOST_TUNED: usize = 10;
/// After finding this many puzzles that are not new, the search takes any cells.
const MOST_REPEATS: usize = 20;
/// Rounds of retouching before a picture is given up.
const ROUNDS: usize = 60;
/// The first attempts at `probe`, on up to this many cells, change too few of them to spoil a subject.
const GENTLE_ATTEMPTS: usize = 24;
const LARGEST_GENTLE: usize = 900;
/// The most cells that are hardened as a whole, whatever becomes of the picture.
const LARGEST_HARDENED: usize = 400;
/// The sides of the hard core in a larger picture.
const CORE_SIDES: Range<usize> = 5..17;
const CORE_PERCENT_FILLED: usize = 36;

/// A hard picture, and where it goes in a larger one.
struct Core {
    draft: Draft,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Core {
    fn is_within(&self, margin: usize, (row, column): (usize, usize)) -> bool {
        let near = |span: &Range<usize>, at| span.start <= at + margin && at < span.end + margin;
        near(&self.rows, row) && near(&self.columns, column)
    }
}

/// What one puzzle of a pack leaves to the next.
#[derive(Clone)]
pub(super) struct Planner {
    random: Random,
    deck: Deck,
    /// Whether random cells have always met the spec as they fell, within a fixed number of draws.
    is_lucky: bool,
}

impl Planner {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), deck: Deck::default(), is_lucky: true }
    }

    /// `None` if a fixed number of attempts found nothing that `is_new`.
    pub fn make(
        &mut self,
        spec: &PictureSpec,
        is_new: impl Fn(&Draft) -> bool,
        progress: impl Fn(&mut Budget, usize, usize),
        budget: &mut Budget,
    ) -> Result<Option<Draft>, Stop> {
        // Small attempts are cheap, and fail more often. So do those at a level.
        let rounds = if spec.level.is_some() { 3 } else { 1 };
        let attempts = rounds * (40_000 / spec.area()).clamp(80, 2000);
        let mut tuner = spec.level.map(|level| tuner(level, spec));
        if spec.style == PictureStyle::Random && self.is_lucky {
            progress(budget, 0, attempts);
            let drawn = lucky(spec, &is_new, &mut self.random, budget)?;
            if drawn.is_some() {
                return Ok(drawn);
            }
            self.is_lucky = false;
        }
        // Some requests have only plain or trivial answers, so do not hold out for ever.
        let choosy = (attempts / 8).min(1_000_000 / spec.area());
        let themed = (attempts / 2).min(1 + 200_000 / spec.area());
        // A subject gets many attempts, or the hard ones would never come up.
        let per_theme = themed.div_ceil(rounds * THEMES);
        let (mut theme, mut repeats, random) = (Theme::Noise, 0, &mut self.random);
        for attempt in 0..attempts {
            progress(budget, attempt, attempts);
            if attempt < themed && attempt % per_theme == 0 {
                theme = self.deck.deal(spec, random);
            } else if attempt >= themed && theme.is_drawn() {
                theme = Theme::Noise;
            } else if repeats > MOST_REPEATS && !theme.is_drawn() {
                // A tiny grid has few blobs.
                theme = Theme::Cells;
            }
            let allows_empty_lines = spec.allows_empty_lines || attempt >= attempts * 3 / 4;
            let leeway = if theme.is_drawn() { spec.leeway } else { 0 };
            let spec = PictureSpec { allows_empty_lines, leeway, ..*spec };
            let liberty =
                if theme.is_drawn() { attempt % per_theme * 100 / per_theme } else { 100 };
            let mut made = attempt_at(&theme, attempt, &spec, random, budget)?;
            if let Some(tuner) = &mut tuner {
                let percent = if liberty < 100 { liberty * MOST_TUNED / 100 } else { 100 };
                let tuned = made.map(|draft| tune(draft, percent, tuner, &spec, random, budget));
                made = tuned.transpose()?.flatten();
            }
            match made {
                Some(draft) if !is_new(&draft) => repeats += 1,
                Some(draft) if tuner.is_some() || attempt >= choosy => return Ok(Some(draft)),
                Some(draft) if !is_trivial(&draft, budget)? => return Ok(Some(draft)),
                _ if tuner.as_ref().is_some_and(Tuner::is_spent) => break,
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Random cells that meet the spec untouched, so that all such puzzles are equally likely.
fn lucky(
    spec: &PictureSpec,
    is_new: impl Fn(&Draft) -> bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let mut tuner = spec.level.map(|level| tuner(level, spec));
    for _ in 0..LUCKY_CELLS / spec.area().max(100) {
        let draft = sketch(&Theme::Cells, spec, spec.filled, |_| false, random, budget)?;
        let is_met = spec.accepts(&draft.picture)
            && match &mut tuner {
                Some(tuner) => is_at_level(&draft.picture, draft.colors, tuner, budget)?,
                None => draft.is_unique_at(spec.difficulty.unwrap_or_default(), budget)?,
            };
        if is_met && is_new(&draft) {
            return Ok(Some(draft));
        }
    }
    Ok(None)
}

/// A draft of the spec's difficulty, if this attempt finds one.
fn attempt_at(
    theme: &Theme,
    attempt: usize,
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    match spec.difficulty {
        None | Some(Difficulty::Line) => easy(theme, spec, None, random, budget),
        Some(Difficulty::Probe)
            if theme.is_drawn() && spec.area() <= LARGEST_GENTLE && attempt < GENTLE_ATTEMPTS =>
        {
            let most_changes = spec.area().isqrt() * (6 + attempt) / 20;
            hard(theme, Difficulty::Probe, most_changes, spec, random, budget)
        }
        Some(aim) if spec.area() <= LARGEST_HARDENED && attempt % 4 < 3 => {
            hard(theme, aim, usize::MAX, spec, random, budget)
        }
        Some(aim) => around_core(theme, aim, spec, random, budget),
    }
}

fn hard(
    theme: &Theme,
    aim: Difficulty,
    most_changes: usize,
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    match easy(theme, spec, None, random, budget)? {
        Some(easy) => harden(easy, aim, most_changes, spec, random, budget),
        None => Ok(None),
    }
}

/// If line logic decides every cell around a core that a blank margin sets apart, what is left
/// is the core's own puzzle. So the whole is as unique, and as hard, as the core.
fn around_core(
    theme: &Theme,
    aim: Difficulty,
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let Some(inner) = core_spec(spec, random) else { return Ok(None) };
    let plain = if theme.is_drawn() { &Theme::Noise } else { theme };
    let Some(draft) = hard(plain, aim, usize::MAX, &inner, random, budget)? else {
        return Ok(None);
    };
    let mut place = |whole: usize, part: usize| {
        let first = match spec.symmetry {
            Symmetry::None => random.below(whole - part + 1),
            _ => (whole - part) / 2,
        };
        first..first + part
    };
    let (rows, columns) = (place(spec.height, inner.height), place(spec.width, inner.width));
    let core = Core { draft, rows, columns };
    // A margin right across the grid is an empty line.
    let is_across = inner.width + 2 >= spec.width || inner.height + 2 >= spec.height;
    let spec = &PictureSpec { allows_empty_lines: spec.allows_empty_lines || is_across, ..*spec };
    for theme in [theme; 2].into_iter().chain([plain; 3]) {
        if let Some(whole) = easy(theme, spec, Some(&core), random, budget)? {
            return Ok(Some(whole));
        }
    }
    Ok(None)
}

/// One of the largest cores that can be centred, and leave filled and blank cells for the rest.
fn core_spec(spec: &PictureSpec, random: &mut Random) -> Option<PictureSpec> {
    let cores = CORE_SIDES.rev().map(|side| {
        let fitted = |length: usize, other: usize| {
            let most = length.min(side * side / other.min(side));
            most - (length - most) % 2
        };
        let (width, height) = (fitted(spec.width, spec.height), fitted(spec.height, spec.width));
        let filled = (width * height * CORE_PERCENT_FILLED).div_ceil(100);
        PictureSpec { width, height, inks: 1, filled, leeway: 0, allows_empty_lines: true, ..*spec }
    });
    let fitting = cores.filter(|core| {
        let clearing = spec.width.min(core.width + 2) * spec.height.min(core.height + 2);
        core.filled + spec.inks <= spec.filled
            && clearing - core.filled <= spec.area() - spec.filled
    });
    fitting.take(1 + random.below(4)).last()
}

/// A sketch, retouched until line logic decides every cell outside the core.
fn easy(
    theme: &Theme,
    spec: &PictureSpec,
    core: Option<&Core>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    let is_outside = |margin, at| core.is_none_or(|core| !core.is_within(margin, at));
    let filled = spec.filled.saturating_sub(core.map_or(0, |c| filled_cells(&c.draft.picture)));
    // A tiny grid has few pictures of exactly one count.
    let spread = if matches!(theme, Theme::Cells) { spec.tolerance().min(2) } else { 0 };
    let filled = (filled + random.below(2 * spread + 1)).saturating_sub(spread);
    let mut draft = sketch(theme, spec, filled, |at| !is_outside(1, at), random, budget)?;
    if theme.is_drawn() && core.is_none() {
        // With one gentle nudge, two seeds seldom give the same.
        draft = (0..30).find_map(|_| nudged(&draft, false, spec, random)).unwrap_or(draft);
    }
    if let Some(Core { draft: inner, rows, columns }) = core {
        for ((row, column), color) in inner.picture.entries() {
            draft.picture[(rows.start + row, columns.start + column)] = color;
        }
    }
    // Much retouching spoils a drawing.
    let mut allowance = if theme.is_drawn() { 2 + spec.area() / 50 } else { usize::MAX };
    for _ in 0..ROUNDS {
        // Only outlines move, the loose cells and the roughest spots first, within the density.
        let mut total = filled_cells(&draft.picture);
        let is_allowed = |total: usize, color: u8| match color {
            BACKGROUND => total < spec.filled + spec.tolerance(),
            _ => total + spec.tolerance() > spec.filled,
        };
        let rank = |cell: Cell| {
            let color = draft.picture[cell.at()];
            let eligible = is_allowed(total, color) && is_outside(1, cell.at());
            let on_outline = eligible && draft.neighbours(cell).any(|other| other != color);
            on_outline
                .then(|| draft.support(cell, color) + if draft.is_loose(cell) { 0 } else { 5 })
        };
        let matter = |cell: Cell| is_outside(0, cell.at());
        let Some(points) = draft.sticking_points(matter, rank, random, budget)? else {
            return Ok(spec.accepts(&draft.picture).then_some(draft));
        };
        let mut changed = 0;
        for cell in points {
            if is_allowed(total, draft.picture[cell.at()]) {
                let color = draft.opposite(cell);
                let painted = spec.paint(&mut draft.picture, cell.at(), color);
                total = if color == BACKGROUND { total - painted } else { total + painted };
                changed += painted;
            }
        }
        if changed == 0 || changed > allowance {
            break;
        }
        allowance -= changed;
    }
    Ok(None)
}

/// Whether one look at each line is about enough.
fn is_trivial(draft: &Draft, budget: &mut Budget) -> Result<bool, Stop> {
    draft.examine(budget, |known, budget| {
        Ok(known.sweep(budget)? <= known.clues.line_count() as u64 && known.is_decided())
    })
}
