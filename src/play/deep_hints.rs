//! Hints for when line logic decides nothing: a probe, a revealed cell, or a free choice.

use super::{Board, Hint, HintKind, Mark, Technique, wording};
use crate::puzzle::{BACKGROUND, Picture};
use crate::solve::{Backbone, Budget, Cell, Knowledge, Logic, Stop};

/// Once a probe decides a cell, the work spent on looking for a shorter one.
const WORK_TO_IMPROVE: u64 = 500_000;

/// A colour that a cell cannot take.
#[derive(Clone, Copy)]
struct Refuted {
    cell: Cell,
    color: u8,
    /// The line that it makes impossible.
    line: usize,
    /// How much a player must deduce to see that.
    length: usize,
}

impl Board {
    /// `solution` must agree with the board, and line logic must decide no further cell.
    pub(super) fn deep_hint(&self, solution: &Picture, budget: &mut Budget) -> Result<Hint, Stop> {
        let mut known = Knowledge::new(self.puzzle().clues());
        for (at, mark) in self.marks().entries() {
            budget.spend(known.clues.colors)?;
            mark.inspect(|&color| known.assign(Cell::new(at), color));
        }
        known.propagate(budget)?;
        if let Some(hint) = self.probe_hint(&mut known, solution, budget)? {
            return Ok(hint);
        }

        let palette = self.puzzle().palette();
        let undecided: Vec<Cell> = known.open_cells().collect();
        let mut backbone = Backbone::new(known, solution);
        backbone.complete(budget)?;
        // A forced cell before a free one, and a filled cell before a blank, which tells less.
        let rank = |cell: &Cell| (backbone.varies[cell.at()], solution[cell.at()] == BACKGROUND);
        let at = undecided.into_iter().min_by_key(rank).expect("the board is not won").at();
        let (cells, advice) = (vec![Mark::new(at, solution[at])], wording::cell(at));
        let advice = wording::action(palette, solution[at], &advice);
        Ok(if !backbone.varies[at] {
            let reason = format!("No simple step is left, but every solution agrees: {advice}.");
            Hint::deduction(Technique::Search, cells, reason)
        } else {
            let reason = format!(
                "The clues leave a real choice: each undecided cell can go more than one way. \
                 One way to go on is to {advice}."
            );
            Hint::new(HintKind::Ambiguous, cells, reason)
        })
    }

    /// Without a hint, `known` ends up with all that probing shows.
    fn probe_hint(
        &self,
        known: &mut Knowledge,
        solution: &Picture,
        budget: &mut Budget,
    ) -> Result<Option<Hint>, Stop> {
        let open: Vec<Cell> = known.open_cells().collect();
        let mut first_round = true;
        loop {
            let (refuted, decisive) = refute(known, &open, solution, budget)?;
            if !decisive.is_empty() {
                return Ok(Some(self.explain_probe(&decisive, solution, first_round)));
            }
            if refuted.is_empty() {
                return Ok(None);
            }
            // In colour, a probe may only narrow a cell. Enough of that decides one.
            first_round = false;
            for step in refuted {
                if !known.can(step.cell, step.color) {
                    continue;
                }
                let before = known.checkpoint();
                known.remove(step.cell, step.color);
                known.propagate(budget)?;
                let mut changed = known.removed_since(before).iter().map(|&(cell, _)| cell);
                if let Some(cell) = changed.find(|&cell| !known.is_open(cell)) {
                    return Ok(Some(self.explain_narrowing(step, cell, solution)));
                }
            }
        }
    }

    fn explain_probe(&self, refuted: &[Refuted], solution: &Picture, direct: bool) -> Hint {
        let (palette, at) = (self.puzzle().palette(), refuted[0].cell.at());
        let failures = refuted.iter().enumerate().map(|(index, step)| {
            self.failure(step, &if index == 0 { wording::cell(at) } else { "it".into() })
        });
        let others = match (refuted.len() + 1 < palette.len(), direct) {
            (_, false) => ", once the colours that fail elsewhere are set aside",
            (true, _) => ", and the lines allow just one other value",
            (false, _) => "",
        };
        let reason = format!(
            "Try it and follow the lines: {}{others}. So {}.",
            wording::list(failures, ", "),
            wording::action(palette, solution[at], &wording::cell(at)),
        );
        self.probe_deduction(refuted[0], Mark::new(at, solution[at]), reason)
    }

    fn explain_narrowing(&self, step: Refuted, decided: Cell, solution: &Picture) -> Hint {
        let at = decided.at();
        let reason = format!(
            "Try it and follow the lines: {}. With that and other such colours set aside, \
             the lines leave one choice: {}.",
            self.failure(&step, &wording::cell(step.cell.at())),
            wording::action(self.puzzle().palette(), solution[at], &wording::cell(at)),
        );
        self.probe_deduction(step, Mark::new(at, solution[at]), reason)
    }

    fn failure(&self, step: &Refuted, cell: &str) -> String {
        let doing = wording::doing(self.puzzle().palette(), step.color, cell);
        format!("{doing} makes {} impossible", self.puzzle().clues().id(step.line))
    }

    fn probe_deduction(&self, step: Refuted, mark: Mark, reason: String) -> Hint {
        let clues = self.puzzle().clues();
        let hint = Hint::deduction(Technique::Probe, vec![mark], reason);
        hint.about(clues.id(step.line), 0..clues.clue(step.line).len())
    }
}

/// Probes `cells`. Returns the colours that fail, and the shortest failures that leave some cell
/// with one colour.
fn refute(
    known: &mut Knowledge,
    cells: &[Cell],
    solution: &Picture,
    budget: &mut Budget,
) -> Result<(Vec<Refuted>, Vec<Refuted>), Stop> {
    let (mut refuted, mut decisive) = (Vec::new(), Vec::new());
    let length = |steps: &[Refuted]| steps.iter().map(|step| step.length).sum::<usize>();
    let mut until = u64::MAX;
    for (index, &cell) in cells.iter().enumerate() {
        budget.set_progress(index, cells.len());
        let (first, colors) = (refuted.len(), known.colors(cell));
        for color in colors.iter().filter(|&color| color != solution[cell.at()]) {
            refuted.extend(known.probe((cell, color), budget, |_, end, removed| match end {
                Logic::Settled => None,
                Logic::Conflict(line) => Some(Refuted { cell, color, line, length: removed.len() }),
            })?);
        }
        let here = &refuted[first..];
        if here.len() + 1 == colors.iter().count()
            && (decisive.is_empty() || length(here) < length(&decisive))
        {
            decisive = here.to_vec();
            until = until.min(budget.spent() + WORK_TO_IMPROVE);
        }
        if budget.spent() > until {
            break;
        }
    }
    Ok((refuted, decisive))
}
