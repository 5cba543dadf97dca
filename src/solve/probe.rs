//! Probing: assume each colour of a cell in turn, and keep what fails or what all agree on.

use super::{Budget, Cell, Knowledge, Logic, Stop};

/// How a stretch of probing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Probing {
    /// The work allowed ran out; call again to go on.
    Paused,
    /// No probe teaches anything more.
    Settled,
    /// There is no solution.
    Conflict,
}

/// Lines, folded into 64 buckets of rows and 64 of columns. Folding costs only needless probes.
type LineBuckets = u128;

fn buckets_of(removed: &[(Cell, u8)]) -> LineBuckets {
    let (rows, columns) = removed.iter().fold((0u64, 0u64), |(rows, columns), (cell, _)| {
        (rows | 1 << (cell.at().0 % 64), columns | 1 << (cell.at().1 % 64))
    });
    u128::from(rows) << 64 | u128::from(columns)
}

/// Whether `cell` has an open cell on all four sides.
fn is_inner(knowledge: &Knowledge, cell: Cell) -> bool {
    let (row, column) = cell.at();
    (1..knowledge.clues.height - 1).contains(&row)
        && (1..knowledge.clues.width - 1).contains(&column)
        && [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
            .into_iter()
            .all(|at| knowledge.is_open(Cell::new(at)))
}

/// What the last probe of a cell saw.
#[derive(Clone, Copy)]
struct Record {
    cell: Cell,
    /// The colour that settled the most.
    strongest: u8,
    /// Grows with what the cell's colours settle, the weakest above all.
    score: u64,
    touched: LineBuckets,
    /// 0 if it was never probed.
    at: u64,
}

#[derive(Clone)]
pub(crate) struct Prober {
    records: Vec<Record>,
    /// Rows join `records` as probing reaches them, so that memory keeps step with the work.
    rows_listed: usize,
    cursor: usize,
    /// Cells visited since anything was learned.
    quiet: usize,
    /// Probes mostly fail beside what is known, so the inner cells wait until those teach nothing.
    inner_cells_too: bool,
    clock: u64,
    changed_at: [u64; 128],
    agreed: Vec<(Cell, u8)>,
}

impl Default for Prober {
    fn default() -> Self {
        let (records, agreed) = (Vec::new(), Vec::new());
        Self {
            records,
            rows_listed: 0,
            cursor: 0,
            quiet: 0,
            inner_cells_too: false,
            clock: 1,
            changed_at: [0; 128],
            agreed,
        }
    }
}

impl Prober {
    /// Must be told of every change that it did not make itself, and of every undo.
    pub fn note_changes(&mut self, changed: &[(Cell, u8)]) {
        self.clock += 1;
        (self.quiet, self.inner_cells_too) = (0, false);
        let mut buckets = buckets_of(changed);
        while buckets != 0 {
            self.changed_at[buckets.trailing_zeros() as usize] = self.clock;
            buckets &= buckets - 1;
        }
    }

    /// A probe can only end differently if a line that it touched has changed.
    fn is_stale(&self, record: &Record) -> bool {
        let mut buckets = record.touched;
        while buckets != 0 {
            if self.changed_at[buckets.trailing_zeros() as usize] > record.at {
                return true;
            }
            buckets &= buckets - 1;
        }
        record.at == 0
    }

    /// Probes until the budget has spent `until`. Line logic must have settled.
    /// When stopped, it leaves no assumption behind.
    pub fn run(
        &mut self,
        knowledge: &mut Knowledge,
        budget: &mut Budget,
        until: u64,
    ) -> Result<Probing, Stop> {
        while !knowledge.is_decided() {
            let Some(index) = self.next_record(knowledge) else { break };
            if budget.spent() >= until {
                return Ok(Probing::Paused);
            }
            budget.spend(1)?;
            self.cursor += 1;
            self.quiet += 1;
            let record = &self.records[index];
            let is_due = knowledge.is_open(record.cell)
                && self.is_stale(record)
                && (self.inner_cells_too || !is_inner(knowledge, record.cell));
            if !is_due {
                continue;
            }
            if !self.probe(index, knowledge, budget)? {
                return Ok(Probing::Conflict);
            }
            if !self.agreed.is_empty() {
                let before = knowledge.checkpoint();
                self.agreed.iter().for_each(|&(cell, color)| knowledge.remove(cell, color));
                let logic = knowledge.propagate(budget)?;
                self.note_changes(knowledge.removed_since(before));
                if logic != Logic::Settled {
                    return Ok(Probing::Conflict);
                }
            }
        }
        Ok(Probing::Settled)
    }

    /// `None` once every cell has been visited since anything was learned.
    fn next_record(&mut self, knowledge: &Knowledge) -> Option<usize> {
        while self.cursor == self.records.len() && self.rows_listed < knowledge.clues.height {
            let record = |cell| Record { cell, strongest: 0, score: 0, touched: 0, at: 0 };
            self.records.extend(knowledge.open_cells_in(self.rows_listed).map(record));
            self.rows_listed += 1;
        }
        if self.cursor == self.records.len() {
            self.cursor = 0;
        }
        if self.quiet == self.records.len() && !self.inner_cells_too {
            (self.quiet, self.inner_cells_too) = (0, true);
        }
        (self.quiet < self.records.len()).then_some(self.cursor)
    }

    /// Leaves in `agreed` what every surviving colour removes. Returns whether any survived.
    fn probe(
        &mut self,
        index: usize,
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let record = &mut self.records[index];
        let (mut least, mut most, mut touched) = (usize::MAX, 0, 0);
        for color in knowledge.colors(record.cell).iter() {
            let before = knowledge.checkpoint();
            knowledge.assign(record.cell, color);
            let logic = knowledge.propagate(budget);
            let removed = knowledge.removed_since(before);
            touched |= buckets_of(removed);
            if logic == Ok(Logic::Settled) {
                if most == 0 {
                    self.agreed.clear();
                    self.agreed.extend_from_slice(removed);
                } else {
                    self.agreed.retain(|&(cell, color)| !knowledge.can(cell, color));
                }
                least = least.min(removed.len());
                if removed.len() > most {
                    (most, record.strongest) = (removed.len(), color);
                }
            }
            knowledge.undo(before);
            logic?;
        }
        if most > 0 {
            record.score = (least as u64 + 1) * (most as u64 + 1);
        }
        (record.touched, record.at) = (touched, self.clock);
        Ok(most > 0)
    }

    /// The best cell and colour to branch on, once probing has settled.
    pub fn best_branch(&self, knowledge: &Knowledge) -> Option<(Cell, u8)> {
        let open = self.records.iter().filter(|r| knowledge.is_open(r.cell));
        open.max_by_key(|record| record.score).map(|record| (record.cell, record.strongest))
    }
}
