//! Reads which cells the player has filled or crossed.
//!
//! Cells of one shade make a group. Whether a group is untouched, filled or ruled out differs from
//! game to game, so each way to cast the groups is costed by how it looks and how well it agrees
//! with the solution. Cells on which the cheapest ways differ are doubtful.

use imageproc::union_find::DisjointSetForest;

use super::cells::{Look, Sign};
use super::colors::nearest;
use super::measures::{contrast, difference, median_color};
use crate::image::brightness;
use crate::puzzle::{BACKGROUND, Grid, Marks, Palette, Picture, Rgb};

/// Neighbours with less contrast are of one shade, which lets the light vary over a page.
const SAME_NEIGHBOR: u8 = 12;
pub const SAME_SHADE: u8 = 16;
/// Any groups beyond the largest so many take after the nearest of those.
const MOST_GROUPS: usize = 7;
/// The cost of a mark that is a mistake: one in twenty is.
const MISTAKE: f32 = 3.0;
/// A cast is in doubt if another costs less than this much more.
const CLOSE: f32 = 2.0;
/// A cell is of a palette's colour if it differs by less than this.
const SAME_COLOR: f32 = 24.0;

/// What is known besides the looks of the cells.
pub struct Context<'a> {
    pub palette: &'a Palette,
    pub solution: Option<&'a Picture>,
    /// The usual colours of the clues.
    pub ink: Rgb,
    pub paper: Rgb,
}

type Cell = (usize, usize);

struct Group {
    color: Rgb,
    cells: Vec<Cell>,
    /// The colour that it has if it is filled, and how different that looks.
    fill: (u8, f32),
    /// Its cells that the solution leaves blank, and those to which it gives its `fill`.
    blank: f32,
    matching: f32,
}

/// As [`read`], where the player may be following another solution than that of the `context`. It
/// may then settle what the looks leave open, but not overrule them.
pub fn read_warily(looks: &Grid<Look>, context: &Context) -> (Marks, Vec<Cell>) {
    let (mut marks, mut doubtful) = read(looks, context);
    let (by_looks, open) = read(looks, &Context { solution: None, ..*context });
    for (cell, mark) in by_looks.entries() {
        if mark != marks[cell] && open.binary_search(&cell).is_err() {
            marks[cell] = None;
            doubtful.push(cell);
        }
    }
    doubtful.sort_unstable();
    doubtful.dedup();
    (marks, doubtful)
}

/// The marks, and the cells that could not be told, in order.
pub fn read(looks: &Grid<Look>, context: &Context) -> (Marks, Vec<Cell>) {
    let groups = grouped(looks, context);
    let crosses = Vec::from_iter(looks.entries().filter(|(_, look)| look.sign == Sign::Cross));
    let under_crosses =
        (crosses.len() >= 3).then(|| median_color(crosses.iter().map(|it| it.1.color)));
    let mut casts =
        Vec::from_iter(casts(&groups).map(|it| (context.cost(&groups, &it, under_crosses), it)));
    casts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, best) = &casts[0];

    let mut marks = looks.map(|look| (look.sign == Sign::Cross).then_some(BACKGROUND));
    let mut doubtful = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let mut close = casts.iter().take_while(|(cost, _)| *cost < least + CLOSE);
        let is_contested = close.any(|(_, cast)| cast[index] != best[index]);
        let is_chief = best.iter().position(|mark| *mark == best[index]) == Some(index);
        for &cell in &group.cells {
            marks[cell] = best[index];
            // A fill may be scribbled or of a second shade, but then it is not called a mistake.
            let is_right = context.solution.is_none_or(|it| Some(it[cell]) == best[index]);
            let is_sound = match looks[cell].sign {
                Sign::Other => is_right && best[index] > Some(BACKGROUND),
                _ => is_right || is_chief || best[index].is_none(),
            };
            if is_contested || !is_sound {
                doubtful.push(cell);
            }
        }
    }
    // On a fill, a sign is more likely a pointer or an ornament than a cross.
    let is_fill = |color: Rgb| {
        let nearest = groups.iter().zip(best).min_by_key(|(group, _)| contrast(group.color, color));
        nearest.is_some_and(|(group, mark)| {
            *mark > Some(BACKGROUND) && contrast(group.color, color) < SAME_SHADE
        })
    };
    doubtful.extend(crosses.iter().filter(|(_, look)| is_fill(look.color)).map(|it| it.0));
    if let Some(solution) = context.solution {
        doubtful.extend(too_often_wrong(&marks, solution));
    }
    doubtful.sort_unstable();
    doubtful.dedup();
    doubtful.iter().for_each(|&cell| marks[cell] = None);
    (marks, doubtful)
}

/// The fills, or the crosses, if more of them are mistakes than a player would make.
fn too_often_wrong(marks: &Marks, solution: &Picture) -> Vec<Cell> {
    let suspects = |is_cross: bool| {
        let of_kind = |mark: Option<u8>| mark.is_some_and(|it| (it == BACKGROUND) == is_cross);
        let cells = Vec::from_iter(marks.entries().filter(|it| of_kind(it.1)).map(|it| it.0));
        let wrong = cells.iter().filter(|&&cell| marks[cell] != Some(solution[cell])).count();
        if wrong > 1 && 4 * wrong > cells.len() { cells } else { Vec::new() }
    };
    [suspects(false), suspects(true)].concat()
}

/// The cells without a cross, by their shade, the most numerous first.
fn grouped(looks: &Grid<Look>, context: &Context) -> Vec<Group> {
    let (width, all) = (looks.width(), looks.cells());
    let mut forest = DisjointSetForest::new(all.len());
    for (index, look) in all.iter().enumerate() {
        for other in
            [index.checked_sub(width), (index % width > 0).then(|| index - 1)].into_iter().flatten()
        {
            if contrast(look.color, all[other].color) < SAME_NEIGHBOR {
                forest.union(index, other);
            }
        }
    }
    let mut regions = forest.trees();
    regions.iter_mut().for_each(|region| region.retain(|&index| all[index].sign != Sign::Cross));
    regions.sort_by_key(|region| (std::cmp::Reverse(region.len()), region.first().copied()));

    let most = MOST_GROUPS.max(context.palette.len() + 2);
    let mut shades: Vec<(Rgb, Vec<Cell>)> = Vec::new();
    for region in regions.into_iter().filter(|region| !region.is_empty()) {
        let color = median_color(region.iter().map(|&index| all[index].color));
        let cells = region.into_iter().map(|index| (index / width, index % width));
        let is_full = shades.len() == most;
        match shades.iter_mut().min_by_key(|shade| contrast(shade.0, color)) {
            Some(shade) if is_full || contrast(shade.0, color) < SAME_SHADE => {
                shade.1.extend(cells)
            }
            _ => shades.push((color, cells.collect())),
        }
    }
    shades.into_iter().map(|(color, cells)| context.group(color, cells)).collect()
}

/// The ways to give each group a mark. In a colour puzzle, the rarer groups are taken to be filled.
fn casts(groups: &[Group]) -> impl Iterator<Item = Vec<Option<u8>>> {
    (0..3_usize.pow(groups.len().min(MOST_GROUPS) as u32)).map(|mut code| {
        let mark = |group: &Group| {
            let mark = [Some(group.fill.0), None, Some(BACKGROUND)][code % 3];
            code /= 3;
            mark
        };
        groups.iter().map(mark).collect()
    })
}

impl Context<'_> {
    fn is_plain(&self) -> bool {
        self.palette.len() == 2
    }

    fn group(&self, color: Rgb, cells: Vec<Cell>) -> Group {
        let inks = Vec::from_iter(self.palette[1..].iter().map(|ink| ink.rgb));
        let (index, difference) = nearest(&inks, color);
        let fill = (1 + index as u8, difference);
        let count = |wanted: u8| {
            let is_wanted = |&&cell: &&Cell| self.solution.is_some_and(|it| it[cell] == wanted);
            cells.iter().filter(is_wanted).count() as f32
        };
        Group { color, fill, blank: count(BACKGROUND), matching: count(fill.0), cells }
    }

    /// 0 for a colour as bright as the clues' paper, and 1 for one as bright as their ink.
    fn inkiness(&self, color: Rgb) -> f32 {
        let [ink, paper, own] = [self.ink, self.paper, color].map(|it| f32::from(brightness(it)));
        (own - paper) / (ink - paper).abs().max(40.0).copysign(ink - paper)
    }

    /// The cost of a cast, as a negative logarithm of its odds: 2 for what one game in seven would
    /// do, and 7 for one in a thousand.
    fn cost(&self, groups: &[Group], cast: &[Option<u8>], under_crosses: Option<Rgb>) -> f32 {
        let cast_as = |mark: Option<u8>| {
            groups.iter().zip(cast).filter(move |it| *it.1 == mark).map(|it| it.0)
        };
        let base = cast_as(None).next().map(|group| group.color);
        let ground = base.or(under_crosses).unwrap_or(self.paper);
        let mut cost = self.untouched_cost(&Vec::from_iter(cast_as(None)), under_crosses);
        // Nobody fills every cell.
        cost += charged([(
            under_crosses.is_none() && cast.iter().all(|&mark| mark > Some(BACKGROUND)),
            20.0,
        )]);
        for (group, mark) in groups.iter().zip(cast) {
            let Some(color) = *mark else { continue };
            let right = if color == BACKGROUND { group.blank } else { group.matching };
            let wrong =
                if self.solution.is_some() { group.cells.len() as f32 - right } else { 0.0 };
            let step = contrast(group.color, ground);
            let is_paler = brightness(group.color) > brightness(ground)
                && self.inkiness(group.color) < self.inkiness(ground);
            let is_second =
                cast_as(*mark).next().is_some_and(|first| contrast(first.color, group.color) > 60);
            // Few games rule cells out by colour alone, or have two shades for one mark.
            let looks = [
                (color == BACKGROUND, 7.0),
                // Nor does a cell that lacks a cross mean the same as one that has it.
                (
                    under_crosses.is_some_and(|it| contrast(it, group.color) < SAME_SHADE)
                        && color == BACKGROUND,
                    50.0,
                ),
                (step < 40, 4.0),
                (is_second, 2.0),
                (
                    is_second && self.is_plain() && contrast(group.color, self.paper) < SAME_SHADE,
                    8.0,
                ),
                (color != BACKGROUND && self.is_plain() && is_paler, 3.0),
                (color != BACKGROUND && !self.is_plain() && group.fill.1 > SAME_COLOR, 8.0),
            ];
            cost += MISTAKE * wrong + charged(looks);
        }
        cost
    }

    fn untouched_cost(&self, groups: &[&Group], under_crosses: Option<Rgb>) -> f32 {
        let Some(base) = groups.first() else {
            return if under_crosses.is_some() { 2.0 } else { 4.0 };
        };
        // The rest are tints of the first: a cursor's lines, or alternate blocks.
        let tint =
            |group: &&Group| f32::from(contrast(group.color, base.color).saturating_sub(35)) / 6.0;
        let is_ink = match self.is_plain() {
            true => self.inkiness(base.color) > 0.6 && brightness(base.color) < 128,
            false => {
                base.fill.1 < SAME_COLOR / 2.0 && difference(base.color, Rgb::WHITE) > SAME_COLOR
            }
        };
        let looks =
            [(is_ink, 3.0), (under_crosses.is_some_and(|it| contrast(it, base.color) > 50), 6.0)];
        // They say nothing of the solution, so they cost what it takes to spell it out.
        let all: f32 = groups.iter().map(|group| group.cells.len() as f32).sum();
        let blank: f32 = groups.iter().map(|group| group.blank).sum();
        let surprise = |count: f32| if count > 0.0 { count * (all / count).ln() } else { 0.0 };
        groups.iter().map(tint).sum::<f32>()
            + charged(looks)
            + surprise(blank)
            + surprise(all - blank)
    }
}

/// The sum of the costs whose conditions hold.
fn charged(costs: impl IntoIterator<Item = (bool, f32)>) -> f32 {
    costs.into_iter().filter_map(|(holds, cost)| holds.then_some(cost)).sum()
}
