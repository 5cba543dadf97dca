//! Clauses for what is still open, over cell variables and "this run starts at or before here".

use std::ops::Range;

use super::cadical::Cadical;
use crate::line::ColorSet;
use crate::puzzle::{BACKGROUND, Grid, Picture};
use crate::solve::segment::{LooseRun, Segments};
use crate::solve::{Budget, Cell, Knowledge, Stop};

/// Literals that are constants. Negation works on them as on any other.
pub(super) const TRUE: i32 = i32::MAX;
const FALSE: i32 = -TRUE;

/// The work of adding one clause, and later freeing it.
pub(super) const CLAUSE_WORK: usize = 25;

/// An open cell. With two colours left it has one variable, and otherwise one for each.
struct OpenCell {
    cell: Cell,
    colors: ColorSet,
    first_variable: i32,
    /// The colour that the cell takes when its variables are all true, as CaDiCaL first tries.
    phase: u8,
}

impl OpenCell {
    fn variables(colors: ColorSet) -> i32 {
        match colors.0.count_ones() {
            2 => 1,
            count => count as i32,
        }
    }

    fn literal(&self, color: u8) -> i32 {
        if !self.colors.contains(color) {
            return FALSE;
        }
        let rank = (self.colors.0 & (ColorSet::only(color).0 - 1)).count_ones() as i32;
        let variable = self.first_variable + rank.min(Self::variables(self.colors) - 1);
        if color == self.phase { variable } else { -variable }
    }
}

/// The meaning of the cell variables.
pub(super) struct CellVariables {
    open: Vec<OpenCell>,
    /// Each cell's index in `open`, if it is there.
    index: Grid<u32>,
    decided: Picture,
    pub range: Range<i32>,
}

impl CellVariables {
    fn new(knowledge: &Knowledge, hint: Option<&Picture>, first: i32) -> Self {
        let decided = knowledge.picture();
        let (mut index, mut open, mut next) = (decided.map(|_| u32::MAX), Vec::new(), first);
        for cell in knowledge.open_cells() {
            let colors = knowledge.colors(cell);
            let hinted = hint.map(|hint| hint[cell.at()]).filter(|&color| colors.contains(color));
            let phase = hinted.unwrap_or(colors.0.trailing_zeros() as u8);
            index[cell.at()] = open.len() as u32;
            open.push(OpenCell { cell, colors, first_variable: next, phase });
            next += OpenCell::variables(colors);
        }
        Self { open, index, decided, range: first..next }
    }

    /// "The cell at `at` has `color`".
    pub fn literal(&self, at: (usize, usize), color: u8) -> i32 {
        match self.open.get(self.index[at] as usize) {
            Some(open) => open.literal(color),
            None if self.decided[at] == color => TRUE,
            None => FALSE,
        }
    }

    /// One literal for each open cell: that it is as in `picture`.
    pub fn literals_of(&self, picture: &Picture) -> impl Iterator<Item = i32> {
        self.open.iter().map(|open| open.literal(picture[open.cell.at()]))
    }

    /// `model` has the value of each variable in `range`.
    pub fn picture(&self, model: &[bool]) -> Picture {
        let holds =
            |literal: i32| model[(literal.abs() - self.range.start) as usize] == (literal > 0);
        let mut picture = self.decided.clone();
        for open in &self.open {
            let color = open.colors.iter().find(|&color| holds(open.literal(color)));
            picture[open.cell.at()] = color.unwrap_or(BACKGROUND);
        }
        picture
    }
}

/// Adds a clause that may hold constants.
pub(super) fn add(solver: &mut Cadical, clause: &[i32]) {
    if !clause.contains(&TRUE) {
        solver.add_clause(clause.iter().copied().filter(|&literal| literal != FALSE));
    }
}

/// One run's order variables.
struct Order {
    run: LooseRun,
    /// From the earliest start up to the latest. Where no start lies, the literal repeats.
    at_or_before: Vec<i32>,
}

impl Order {
    fn starts_by(&self, position: usize) -> i32 {
        match position.checked_sub(self.run.earliest) {
            None => FALSE,
            Some(offset) => self.at_or_before.get(offset).copied().unwrap_or(TRUE),
        }
    }

    /// "The run ends before the cell at `position`".
    fn ends_before(&self, position: usize) -> i32 {
        position.checked_sub(self.run.length).map_or(FALSE, |start| self.starts_by(start))
    }
}

/// An upper estimate of the clauses that [`encode`] adds.
pub(super) fn clause_count(knowledge: &Knowledge, segments: &Segments) -> usize {
    let one_color_each = knowledge.surplus() * (knowledge.clues.colors - 2).div_ceil(2);
    let runs = segments.all.iter().flat_map(|segment| segments.runs(segment));
    one_color_each + runs.map(|run| 4 * (run.latest - run.earliest) + run.length).sum::<usize>()
}

/// Line logic must have settled. The search starts from `hint`.
pub(super) fn encode(
    knowledge: &mut Knowledge,
    segments: &Segments,
    hint: Option<&Picture>,
    budget: &mut Budget,
) -> Result<(Cadical, CellVariables), Stop> {
    let mut variables = 0;
    let mut orders: Vec<Vec<Order>> = Vec::with_capacity(segments.all.len());
    for segments_of_line in segments.all.chunk_by(|a, b| a.line == b.line) {
        let solver = knowledge.narrow(segments_of_line[0].line).expect("line logic has settled");
        for segment in segments_of_line {
            let order = |(number, &run): (usize, &LooseRun)| {
                let mut at_or_before = vec![0; run.latest - run.earliest];
                for start in solver.starts(number).take_while(|&start| start < run.latest) {
                    variables += 1;
                    at_or_before[start - run.earliest..].fill(variables);
                }
                Order { run, at_or_before }
            };
            orders.push(segment.numbers.clone().zip(segments.runs(segment)).map(order).collect());
            budget.spend(segment.cells.len() * segment.numbers.len())?;
        }
    }

    // CaDiCaL first decides the last variables, so the cells come last and the hint leads.
    let cells = CellVariables::new(knowledge, hint, variables + 1);
    let mut solver = Cadical::new(cells.range.end - 1);
    for open in cells.open.iter().filter(|open| OpenCell::variables(open.colors) > 1) {
        let literals: Vec<i32> = open.colors.iter().map(|color| open.literal(color)).collect();
        add(&mut solver, &literals);
        for (index, &literal) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&other| add(&mut solver, &[-literal, -other]));
        }
        budget.spend(CLAUSE_WORK * literals.len().pow(2) / 2)?;
    }
    for (segment, orders) in segments.all.iter().zip(&orders) {
        let line = knowledge.clues.id(segment.line);
        let has = |position, color| cells.literal(line.cell(position), color);
        for index in 0..orders.len() {
            encode_run(&mut solver, orders, index, has);
            let run = orders[index].run;
            budget.spend(CLAUSE_WORK * (4 * (run.latest - run.earliest) + 1) + run.length)?;
        }
    }
    Ok((solver, cells))
}

fn encode_run(solver: &mut Cadical, all: &[Order], index: usize, has: impl Fn(usize, u8) -> i32) {
    let order = &all[index];
    let LooseRun { length, color, earliest, latest } = order.run;
    for pair in order.at_or_before.windows(2).filter(|pair| pair[0] != pair[1]) {
        add(solver, &[-pair[0], pair[1]]);
    }
    if let Some(next) = all.get(index + 1) {
        let (gap, mut last) = (usize::from(next.run.color == color), FALSE);
        for start in next.run.earliest..=next.run.latest {
            if std::mem::replace(&mut last, next.starts_by(start)) != last {
                add(solver, &[-last, order.ends_before(start - gap)]);
            }
        }
    }
    for cell in earliest..latest + length {
        add(solver, &[-order.starts_by(cell), order.ends_before(cell), has(cell, color)]);
    }

    // Between two runs of one colour, and beyond the outermost, no cell has that colour.
    let same_color = |other: &&Order| other.run.color == color;
    if !all[..index].iter().any(|other| same_color(&other)) {
        for cell in earliest..latest {
            add(solver, &[order.starts_by(cell), -has(cell, color)]);
        }
    }
    let next = all[index + 1..].iter().find(same_color);
    for cell in earliest + length..next.map_or(latest + length, |next| next.run.latest) {
        let next_has_started = next.map_or(FALSE, |next| next.starts_by(cell));
        add(solver, &[-order.ends_before(cell), next_has_started, -has(cell, color)]);
    }
}
