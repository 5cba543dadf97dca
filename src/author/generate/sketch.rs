//! Draws a theme several ways, and keeps the picture that is nearest to a published one.

use super::Symmetry;
use super::draft::Draft;
use super::hue::Hue;
use super::icon::{OUTGROWN, icon};
use super::noise::noise;
use super::ornament::ornament;
use super::pen::Pen;
use super::relief::{BARRED, Relief, Spot};
use super::scenery::scenery;
use super::spec::PictureSpec;
use super::theme::{Subject, Theme, panels};
use crate::puzzle::{BACKGROUND, Clues, Picture};
use crate::solve::{Budget, Random, Stop};

/// The most variants that are compared, and the most cells in them all.
const VARIANTS: usize = 6;
const VARIANT_CELLS: usize = 30_000;

/// A picture with about `filled` cells, of which none is `barred`.
pub(super) fn sketch(
    theme: &Theme,
    spec: &PictureSpec,
    filled: usize,
    barred: impl Fn((usize, usize)) -> bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Draft, Stop> {
    if matches!(theme, Theme::Cells) {
        return scatter(spec, filled, barred, random, budget);
    }
    let side = spec.area().isqrt();
    let mut variant = || -> Result<_, Stop> {
        let mut relief = match theme {
            Theme::Noise | Theme::Cells => blobs(spec, random, budget)?,
            Theme::Ornament => frieze(spec, random, budget)?,
            Theme::Subjects(all) => subjects(all, spec, random, budget)?,
        };
        for row in 0..spec.height {
            budget.spend(spec.width)?;
            for at in (0..spec.width).map(|column| (row, column)) {
                let spot = relief.0[spec.leader(at)];
                relief.0[at] = if barred(at) { Spot { depth: BARRED, ..spot } } else { spot };
            }
        }
        let (picture, strain) = relief.cut(spec, filled, budget)?;
        // Noise has no outline to keep.
        let strain = if theme.is_drawn() { strain * 24 / side } else { 0 };
        let missing_hues = spec.inks.saturating_sub(relief.hue_count(&picture));
        // Luck has a say, or the few best variants would come up for many seeds.
        let luck = random.below(2 * side);
        Ok((luck + strain + 2 * side * missing_hues + flaws(&picture, spec), relief, picture))
    };
    let mut best = variant()?;
    // Every variant of a plain icon is good, and choosing would leave few.
    let is_icon = matches!(theme, Theme::Subjects(_)) && spec.width.min(spec.height) < OUTGROWN;
    let variants = if is_icon && spec.inks == 1 { 1 } else { VARIANTS };
    for _ in 1..variants.min(VARIANT_CELLS / spec.area()) {
        best = std::cmp::min_by_key(best, variant()?, |variant| variant.0);
    }
    let (_, relief, mut picture) = best;
    let hues = relief.color(&mut picture, spec, budget)?;
    Ok(Draft::new(picture, spec.inks + 1, hues, theme, |at| relief.0[at].is_loose))
}

/// Any picture of `filled` cells is as likely as any other.
fn scatter(
    spec: &PictureSpec,
    filled: usize,
    barred: impl Fn((usize, usize)) -> bool,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Draft, Stop> {
    let mut picture = Picture::filled(spec.width, spec.height, BACKGROUND);
    let free =
        picture.entries().map(|(at, _)| at).filter(|&at| spec.leader(at) == at && !barred(at));
    let (mut free, mut total) = (Vec::from_iter(free), 0);
    while total < filled && !free.is_empty() {
        budget.spend(2)?;
        let at = free.swap_remove(random.below(free.len()));
        total += spec.paint(&mut picture, at, 1 + random.below(spec.inks) as u8);
    }
    let hues = Vec::from_iter(Hue::ALL.into_iter().take(spec.inks));
    Ok(Draft::new(picture, spec.inks + 1, hues, &Theme::Cells, |_| true))
}

/// Counts against a plain picture its specks, and clue numbers more or fewer than is usual.
fn flaws(picture: &Picture, spec: &PictureSpec) -> usize {
    let clues = Clues::of_picture(picture, 2);
    let numbers: usize = (0..clues.line_count()).map(|line| clues.clue(line).len()).sum();
    let around = |(row, column): (usize, usize)| {
        let rows = row.saturating_sub(1)..spec.height.min(row + 2);
        let columns = column.saturating_sub(1)..spec.width.min(column + 2);
        let cells = rows.flat_map(move |row| columns.clone().map(move |column| (row, column)));
        cells.filter(|&at| picture[at] != BACKGROUND)
    };
    // One or two cells that touch no others.
    let is_speck = |&(at, color): &((usize, usize), u8)| {
        color != BACKGROUND && around(at).all(|near| around(near).count() <= 2)
    };
    let (too_few, too_many) =
        (spec.numbers().saturating_sub(numbers), numbers.saturating_sub(spec.numbers()));
    3 * too_few + 2 * too_many + 5 * picture.entries().filter(is_speck).count()
}

fn blobs(spec: &PictureSpec, random: &mut Random, budget: &mut Budget) -> Result<Relief, Stop> {
    let scale = 2 + spec.area().isqrt() * (4 + random.below(14)) / 100;
    let heights = noise(spec.width, spec.height, scale, random, budget)?;
    let mut relief = Relief::flat(spec);
    let spots = relief.0.cells_mut().iter_mut();
    spots.zip(heights).for_each(|(spot, height)| spot.depth = height as i16);
    Ok(relief)
}

fn subjects(
    subjects: &[(Subject, bool)],
    spec: &PictureSpec,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Relief, Stop> {
    let mut relief = Relief::flat(spec);
    for (&((title, draw), is_figure), (rows, columns)) in subjects.iter().zip(panels(spec)) {
        // A subject keeps a blank line between itself and the next.
        let across = columns.len() - usize::from(columns.end < spec.width);
        let down = rows.len() - usize::from(rows.end < spec.height);
        if across.min(down) < OUTGROWN {
            let spots = icon(title, is_figure, (across, down), random);
            let inner = (rows.start..rows.start + down, columns.start..columns.start + across);
            relief.trace((|at| spots[at], 4), inner, budget)?;
            continue;
        }
        let mut pen = Pen::new((across as i64, down as i64), random);
        pen.symmetry = if is_figure { Symmetry::Mirror } else { Symmetry::None };
        let setting = draw(&mut pen);
        pen.vary();
        pen.symmetry = spec.symmetry;
        scenery(&mut pen, setting);
        let is_turned = spec.symmetry == Symmetry::None && pen.maybe();
        let artwork = pen.finish(is_turned);
        relief.trace((|at| artwork.look(at), artwork.cost()), (rows, columns), budget)?;
    }
    Ok(relief)
}

/// A long grid gets a frieze of one ornament.
fn frieze(spec: &PictureSpec, random: &mut Random, budget: &mut Budget) -> Result<Relief, Stop> {
    let short = spec.width.min(spec.height);
    let repeat = |length: usize| length.div_ceil((length + short / 3) / short);
    let (across, down) = (repeat(spec.width), repeat(spec.height));
    let mut pen = Pen::new((across as i64, down as i64), random);
    ornament(&mut pen, spec.symmetry);
    let (artwork, mut relief) = (pen.finish(false), Relief::flat(spec));
    let spans =
        |length: usize, step| (0..length).step_by(step).map(move |at| at..length.min(at + step));
    for rows in spans(spec.height, down) {
        for columns in spans(spec.width, across) {
            // An ornament has no scenery.
            let look = |at| Spot { is_loose: false, ..artwork.look(at) };
            relief.trace((look, artwork.cost()), (rows.clone(), columns), budget)?;
        }
    }
    Ok(relief)
}
