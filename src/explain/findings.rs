//! What each rule finds in a line. Every rule treats the two directions alike, which the rating needs.

use std::ops::Range;

use super::Rule;
use super::view::LineView;
use crate::line::{ColorSet, overlaps};
use crate::puzzle::{BACKGROUND, meets, tight_length};

/// A step that spoke of more runs would be hard to follow.
const MOST_OVERLAPS: usize = 3;

/// A cell of the line loses colours.
#[derive(Clone, Copy)]
pub(super) struct Narrowing {
    pub position: usize,
    pub before: ColorSet,
    pub after: ColorSet,
}

impl Narrowing {
    pub fn decides(&self) -> bool {
        self.after.decided().is_some()
    }

    pub fn lost(&self) -> ColorSet {
        ColorSet(self.before.0 & !self.after.0)
    }
}

/// One use of a rule. The fields are as in [`Hint`](super::Hint).
#[derive(Clone)]
pub(super) struct Finding {
    pub rule: Rule,
    pub numbers: Vec<usize>,
    pub stretch: Option<Range<usize>>,
    pub wall: Option<usize>,
    /// In order along the line.
    pub changes: Vec<Narrowing>,
}

impl Finding {
    /// `None` if it changes nothing.
    pub fn new(
        rule: Rule,
        numbers: impl IntoIterator<Item = usize>,
        stretch: Option<Range<usize>>,
        changes: impl IntoIterator<Item = Narrowing>,
    ) -> Option<Self> {
        let changes: Vec<Narrowing> = changes.into_iter().collect();
        changes.first()?;
        Some(Self { rule, numbers: numbers.into_iter().collect(), stretch, wall: None, changes })
    }
}

/// Filled cells of one colour, side by side.
struct Block {
    cells: Range<usize>,
    color: u8,
    /// The cells around it that can take its colour.
    room: Range<usize>,
    /// The runs that it can belong to. There is at least one.
    owners: Vec<usize>,
}

/// A line, with what several rules ask of it.
pub(super) struct LineSurvey<'v> {
    view: &'v LineView<'v>,
    reach: Vec<ColorSet>,
    blocks: Vec<Block>,
}

impl<'v> LineSurvey<'v> {
    pub fn new(view: &'v LineView<'v>) -> Self {
        let mut survey = Self { view, reach: view.reach(), blocks: Vec::new() };
        let mut start = 0;
        for alike in view.cells.chunk_by(|a, b| a == b) {
            if let Some(color) = alike[0].decided().filter(|&color| color != BACKGROUND) {
                survey.blocks.push(survey.block(start..start + alike.len(), color));
            }
            start += alike.len();
        }
        survey
    }

    fn block(&self, cells: Range<usize>, color: u8) -> Block {
        let LineView { clue, cells: line, spans, .. } = self.view;
        let room = match self.blocks.iter().rfind(|earlier| earlier.color == color) {
            Some(earlier) if earlier.room.contains(&cells.start) => earlier.room.clone(),
            _ => {
                let is_open = |cell: &&ColorSet| cell.contains(color);
                let before = line[..cells.start].iter().rev().take_while(is_open).count();
                cells.start - before
                    ..cells.end + line[cells.end..].iter().take_while(is_open).count()
            }
        };
        let first = spans.partition_point(|span| span.end < cells.end);
        let holding = first..spans.partition_point(|span| span.start <= cells.start);
        let fits = |&number: &usize| {
            clue[number].color == color
                && self.can_be_as_long(number, cells.len())
                && self.least(number) <= room.len()
        };
        Block { owners: holding.filter(fits).collect(), cells, color, room }
    }

    pub fn findings(&self, rule: Rule) -> Vec<Finding> {
        let (blocks, pairs) = (self.blocks.iter(), self.blocks.windows(2));
        match rule {
            Rule::FullLine => Vec::from_iter(self.full_line()),
            Rule::Overlap => self.overlaps(),
            Rule::FinishedLine => Vec::from_iter(self.finished_line()),
            Rule::FinishedRun => blocks.filter_map(|block| self.finished_run(block)).collect(),
            Rule::Anchored => blocks.flat_map(|block| self.anchored(block)).flatten().collect(),
            Rule::Joining => pairs.filter_map(|pair| self.joining(&pair[0], &pair[1])).collect(),
            Rule::Splitting => {
                pairs.filter_map(|pair| self.splitting(&pair[0], &pair[1])).collect()
            }
            Rule::SmallGap => self.inks().flat_map(|color| self.small_gaps(color)).collect(),
            Rule::OutOfReach => self.out_of_reach(),
            Rule::Confined => self.numbers().filter_map(|number| self.confined(number)).collect(),
            Rule::ColorReach => self.color_reach(),
            // It takes two lines, so the reasoner looks for it.
            Rule::Crossing => Vec::new(),
            Rule::Placements => Vec::from_iter(self.all_that_follows(rule)),
        }
    }

    fn full_line(&self) -> Option<Finding> {
        let is_full = tight_length(self.view.clue) == self.view.cells.len() as u64;
        (is_full && !self.has_all_runs()).then(|| self.all_that_follows(Rule::FullLine))?
    }

    fn overlaps(&self) -> Vec<Finding> {
        let mut findings: Vec<Finding> = Vec::new();
        for overlap in overlaps(self.view.clue, self.view.cells.len() as u64).into_iter().flatten()
        {
            let cells = overlap.cells.start as usize..overlap.cells.end as usize;
            let changes = self.set(cells, self.view.clue[overlap.run].color);
            let Some(next) = Finding::new(Rule::Overlap, [overlap.run], None, changes) else {
                continue;
            };
            match findings.last_mut().filter(|last| last.numbers.len() < MOST_OVERLAPS) {
                Some(last) => {
                    last.numbers.push(overlap.run);
                    last.changes.extend(next.changes);
                }
                None => findings.push(next),
            }
        }
        findings
    }

    fn finished_line(&self) -> Option<Finding> {
        self.has_all_runs().then(|| self.all_that_follows(Rule::FinishedLine))?
    }

    fn finished_run(&self, Block { cells, color, room, owners }: &Block) -> Option<Finding> {
        if owners.iter().any(|&number| self.can_be_as_long(number, cells.len() + 1)) {
            return None;
        }
        let beside = cells.start.checked_sub(1).into_iter().chain([cells.end]);
        let changes = self.exclude(beside.filter(|position| room.contains(position)), *color);
        Finding::new(Rule::FinishedRun, owners.iter().copied(), Some(cells.clone()), changes)
    }

    fn anchored(&self, Block { cells, color, room, owners }: &Block) -> [Option<Finding>; 2] {
        let least = owners.iter().map(|&number| self.least(number)).min().unwrap_or(0);
        let extend = |covered: Range<usize>, wall: Option<usize>| {
            let (numbers, changes) = (owners.iter().copied(), self.set(covered, *color));
            let finding = Finding::new(Rule::Anchored, numbers, Some(cells.clone()), changes)?;
            Some(Finding { wall, ..finding })
        };
        [
            extend(cells.end..room.start + least, room.start.checked_sub(1)),
            extend(
                room.end - least..cells.start,
                Some(room.end).filter(|&at| at < self.reach.len()),
            ),
        ]
    }

    fn joining(&self, first: &Block, second: &Block) -> Option<Finding> {
        let (&[number], true) = (&first.owners[..], first.owners == second.owners) else {
            return None;
        };
        let changes = self.set(first.cells.end..second.cells.start, first.color);
        Finding::new(Rule::Joining, [number], Some(first.cells.start..second.cells.end), changes)
    }

    fn splitting(&self, first: &Block, second: &Block) -> Option<Finding> {
        let (between, joined) = (first.cells.end, first.cells.start..second.cells.end);
        let holds_both = |number: &usize| {
            self.can_be_as_long(*number, joined.len())
                && second.owners.binary_search(number).is_ok()
        };
        let are_close = first.color == second.color && between + 1 == second.cells.start;
        if !are_close || first.owners.iter().any(holds_both) {
            return None;
        }
        let mut numbers = [&first.owners[..], &second.owners[..]].concat();
        numbers.sort();
        numbers.dedup();
        Finding::new(Rule::Splitting, numbers, Some(joined), self.exclude([between], first.color))
    }

    fn small_gaps(&self, color: u8) -> Vec<Finding> {
        let (spans, runs) = (&self.view.spans, Vec::from_iter(self.runs_of_color(color)));
        let too_small = |gap: Range<usize>| {
            let first = runs.partition_point(|&number| spans[number].end <= gap.start);
            let end = runs.partition_point(|&number| spans[number].start < gap.end);
            // A span stops short of a gap that its run does not fit, so then ask the runs beside it.
            let near =
                if first < end { first..end } else { first.max(1) - 1..runs.len().min(end + 1) };
            let numbers = runs[near].iter().copied();
            let numbers = numbers.filter(|&number| first < end || !self.view.is_finished(number));
            if numbers.clone().map(|number| self.least(number)).min()? <= gap.len() {
                return None;
            }
            Finding::new(Rule::SmallGap, numbers, Some(gap.clone()), self.exclude(gap, color))
        };
        stretches(&self.view.cells, |cell| cell.contains(color)).filter_map(too_small).collect()
    }

    fn out_of_reach(&self) -> Vec<Finding> {
        let unreached = stretches(&self.reach, |colors| colors.decided().is_some());
        let finding = |gap: Range<usize>| {
            let next = self.view.spans.partition_point(|span| span.start < gap.start);
            let beside = next.max(1) - 1..self.view.clue.len().min(next + 1);
            Finding::new(Rule::OutOfReach, beside, Some(gap.clone()), self.set(gap, BACKGROUND))
        };
        unreached.filter_map(finding).collect()
    }

    fn confined(&self, number: usize) -> Option<Finding> {
        let (span, length) = (self.view.spans[number].clone(), self.least(number));
        let changes =
            self.set(span.end - length..span.start + length, self.view.clue[number].color);
        Finding::new(Rule::Confined, [number], Some(span), changes)
    }

    /// One finding for each set of colours that cells lose.
    fn color_reach(&self) -> Vec<Finding> {
        let reach = self.reach.iter().enumerate();
        let changes = reach.filter_map(|(at, &left)| self.view.change(at, left));
        let finding = |(lost, alike): (u64, Vec<Narrowing>)| {
            let is_lost = |&number: &usize| ColorSet(lost).contains(self.view.clue[number].color);
            Finding::new(Rule::ColorReach, self.numbers().filter(is_lost), None, alike)
        };
        grouped(changes, |change| change.lost().0).into_iter().filter_map(finding).collect()
    }

    fn all_that_follows(&self, rule: Rule) -> Option<Finding> {
        let exact = self.view.exact.iter().enumerate();
        let changes = exact.filter_map(|(position, &colors)| self.view.change(position, colors));
        Finding::new(rule, self.numbers(), None, changes)
    }

    fn has_all_runs(&self) -> bool {
        let shown = self.view.cells.iter().map(|cell| cell.decided().unwrap_or(BACKGROUND));
        let may_grow = |n: usize| self.view.clue[n].is_hidden() && !self.view.is_finished(n);
        meets(shown, self.view.clue) && !self.numbers().any(may_grow)
    }

    fn numbers(&self) -> Range<usize> {
        0..self.view.clue.len()
    }

    fn runs_of_color(&self, color: u8) -> impl Iterator<Item = usize> {
        self.numbers().filter(move |&number| self.view.clue[number].color == color)
    }

    /// The run's length, or 1 if that is hidden.
    fn least(&self, number: usize) -> usize {
        self.view.clue[number].least() as usize
    }

    fn can_be_as_long(&self, number: usize, cells: usize) -> bool {
        self.view.clue[number].is_hidden() || self.least(number) >= cells
    }

    /// The colours, beside the background, that some cell can take.
    fn inks(&self) -> impl Iterator<Item = u8> {
        let all = self.view.cells.iter().fold(0, |all, cell| all | cell.0);
        ColorSet(all).iter().filter(|&color| color != BACKGROUND)
    }

    fn set(&self, positions: Range<usize>, color: u8) -> impl Iterator<Item = Narrowing> {
        positions.filter_map(move |position| self.view.change(position, ColorSet::only(color)))
    }

    /// Takes `color` from cells. One that no other colour reaches is then blank.
    fn exclude(
        &self,
        positions: impl IntoIterator<Item = usize>,
        color: u8,
    ) -> impl Iterator<Item = Narrowing> {
        let others = !ColorSet::only(color).0;
        positions.into_iter().filter_map(move |position| {
            let narrowed = self.view.change(position, ColorSet(others))?;
            let reached = self.view.change(position, ColorSet(others & self.reach[position].0));
            reached.filter(Narrowing::decides).or(Some(narrowed))
        })
    }
}

/// The items that share each key, in their own order, from the lowest key.
pub(super) fn grouped<T, K: Ord>(
    items: impl Iterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = key_of(&item);
        match groups.binary_search_by(|group| group.0.cmp(&key)) {
            Ok(index) => groups[index].1.push(item),
            Err(index) => groups.insert(index, (key, vec![item])),
        }
    }
    groups
}

/// The longest stretches of `cells` that are all `inside`.
pub(super) fn stretches(
    cells: &[ColorSet],
    inside: impl Fn(ColorSet) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + cells[end..].iter().position(|&cell| inside(cell))?;
        end = start + cells[start..].iter().take_while(|&&cell| inside(cell)).count();
        Some(start..end)
    })
}
