//! How a spec is met: a sketch, retouched until line logic solves it, then hardened and tuned.

use std::ops::Range;

use super::Symmetry;
use super::draft::Draft;
use super::harden::harden;
use super::sketch::{Deck, Theme, sketch};
use super::spec::{PictureSpec, filled_cells};
use super::tune::DraftTuner;
use crate::author::difficulty::Difficulty;
use crate::puzzle::BACKGROUND;
use crate::solve::{Budget, Cell, Random, Stop};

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

/// `None` if a fixed number of attempts found nothing.
pub(super) fn make(
    spec: &PictureSpec,
    deck: &mut Deck,
    progress: impl Fn(&mut Budget, usize, usize),
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, Stop> {
    // Small attempts are cheap, and fail more often.
    let attempts = (20_000 / spec.area()).clamp(80, 600);
    // Some requests have only plain or trivial answers, so do not hold out for ever.
    let choosy = (attempts / 2).min(1_000_000 / spec.area());
    let themed = (attempts / 2).min(1 + 200_000 / spec.area());
    let mut tuner = spec.level.map(|level| DraftTuner::new(level, spec));
    for attempt in 0..attempts {
        progress(budget, attempt, attempts);
        let allows_empty_lines = spec.allows_empty_lines || attempt >= attempts * 3 / 4;
        let spec = &PictureSpec { allows_empty_lines, ..*spec };
        let theme = &if attempt < themed { deck.deal(spec, random) } else { Theme::Noise };
        let made = match spec.difficulty {
            None | Some(Difficulty::Line) => easy(theme, spec, None, random, budget)?,
            Some(Difficulty::Probe)
                if spec.area() <= LARGEST_GENTLE && attempt < GENTLE_ATTEMPTS =>
            {
                let most_changes = spec.area().isqrt() * (6 + attempt) / 10;
                hard(theme, Difficulty::Probe, most_changes, spec, random, budget)?
            }
            Some(aim) if spec.area() <= LARGEST_HARDENED && attempt % 4 < 3 => {
                hard(theme, aim, usize::MAX, spec, random, budget)?
            }
            Some(aim) => around_core(theme, aim, spec, random, budget)?,
        };
        let Some(draft) = made else { continue };
        if let Some(tuner) = &mut tuner {
            let tuned = tuner.tune(draft, spec, random, budget)?;
            if tuned.is_some() || tuner.is_spent() {
                return Ok(tuned);
            }
        } else if attempt >= choosy || !is_trivial(&draft, budget)? {
            return Ok(Some(draft));
        }
    }
    Ok(None)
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
    let Some(draft) = hard(&Theme::Noise, aim, usize::MAX, &inner, random, budget)? else {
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
    for theme in [theme; 2].into_iter().chain([&Theme::Noise; 3]) {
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
        PictureSpec { width, height, inks: 1, filled, allows_empty_lines: true, ..*spec }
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
    let mut draft = sketch(theme, spec, filled, |at| !is_outside(1, at), random, budget)?;
    if let Some(Core { draft: inner, rows, columns }) = core {
        for ((row, column), color) in inner.picture.entries() {
            draft.picture[(rows.start + row, columns.start + column)] = color;
        }
    }
    // Much retouching spoils a drawing.
    let mut allowance = if *theme == Theme::Noise { usize::MAX } else { 2 + spec.area() / 50 };
    for _ in 0..ROUNDS {
        // Only outlines move, the roughest spots first, and toward the density asked for.
        let erase = filled_cells(&draft.picture) > spec.filled;
        let rank = |cell: Cell| {
            let color = draft.picture[cell.at()];
            let eligible = (color != BACKGROUND) == erase && is_outside(1, cell.at());
            let on_outline = eligible && draft.neighbours(cell).any(|other| other != color);
            on_outline.then(|| draft.support(cell, color))
        };
        let matter = |cell: Cell| is_outside(0, cell.at());
        let Some(points) = draft.sticking_points(matter, rank, random, budget)? else {
            return Ok(spec.accepts(&draft.picture).then_some(draft));
        };
        let mut changed = 0;
        for cell in points {
            let color = if erase { BACKGROUND } else { draft.likeliest_ink(cell) };
            changed += spec.paint(&mut draft.picture, cell.at(), color);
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
