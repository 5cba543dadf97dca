//! From a sheet's readings to a scan: its colours, its clues, its marks, and how sure they are.

use super::cells::Cell;
use super::clues::Reading;
use super::colors::Coloring;
use super::decode::{Decoded, Doubt};
use super::draft::{Choice, Draft};
use super::marks::{self, Context};
use super::measures::median_color;
use super::photo::Photo;
use super::result::{Scan, SeenNumber, Sight};
use super::sheet::{AXES, Sheet};
use super::signs;
use super::trial::{Solution, stopped};
use crate::error::Result;
use crate::puzzle::{Grid, Puzzle, SavedGame};
use crate::solve::Budget;

impl Sheet {
    pub fn judge(&self, photo: &Photo, budget: &mut Budget) -> Result<Scan> {
        let (draft, mut decoded) = self.decode(budget)?;
        if let Ok(solution) = &decoded.outcome
            && (!self.has_sure_edges(photo, &solution.picture, !decoded.lines.is_empty())
                || self.corrects_a_cut_clue(photo, &draft, &decoded))
        {
            decoded = draft.unsure(Doubt::Extent);
        }
        let Decoded { choice, outcome, lines } = decoded;
        let (read, partial) = (draft.puzzle(&choice, &[])?, draft.puzzle(&choice, &lines)?);
        let named = Vec::from_iter(lines.iter().map(|&line| read.clues().id(line)));
        let sight = self.sight(&draft, &choice, &read);
        let solution = outcome.as_ref().ok();
        let (game, doubtful_cells) =
            self.game(&read, solution, &draft.readings(&choice), photo, budget)?;
        let (puzzle, guess, corrected, doubtful) = match solution {
            Some(solution) => {
                let whole = partial.filled_from(&solution.picture)?;
                (whole.clone(), whole, named, Vec::new())
            }
            None => (partial, read, Vec::new(), named),
        };
        let unclear =
            (!doubtful_cells.is_empty()).then_some("the clues are sure, but not every mark");
        let reason = outcome.as_ref().err().map(|doubt| doubt.sentence()).or(unclear);
        Ok(Scan {
            puzzle: puzzle.with_saved(game.clone())?,
            guess: guess.with_saved(game)?,
            confirmed: reason.is_none(),
            clues_confirmed: outcome.is_ok(),
            reason: reason.map(String::from),
            corrected,
            doubtful,
            doubtful_cells,
            sight,
        })
    }

    /// Whether a corrected clue reaches the edge of the image, past which others may be cut off too.
    fn corrects_a_cut_clue(&self, photo: &Photo, draft: &Draft, decoded: &Decoded) -> bool {
        decoded.lines.iter().any(|&line| {
            let margin = self.margin(AXES[usize::from(line >= draft.height)]);
            let numbers = draft.lines[line][decoded.choice[line]].numbers.iter();
            numbers.flat_map(|it| margin.outline(&it.patch)).any(|it| photo.room_at(it) < 1.0)
        })
    }

    /// Decodes the clues in the colours that suit them.
    fn decode(&self, budget: &mut Budget) -> Result<(Draft<'_>, Decoded)> {
        let [rows, columns] = AXES.map(|axis| &self.margin(axis).lines[..]);
        let [best_rows, best_columns] =
            [rows, columns].map(|it| Vec::from_iter(it.iter().map(|it| &it[0])));
        let plain = Draft::new(rows, columns, Coloring::plain());
        let as_plain = match Coloring::is_gaudy(&best_rows, &best_columns) {
            true => plain.unsure(Doubt::Colors),
            false => plain.decode(budget)?,
        };
        // A colouring that nearly adds up shows that there are this many colours, or more.
        let (mut least, mut unsure) = (1, None);
        for (coloring, evident) in Coloring::candidates(&best_rows, &best_columns) {
            if coloring.count() < least {
                continue;
            }
            let may_be_fading = coloring.may_be_fading();
            let merges_hues = coloring.merges_hues(&best_rows, &best_columns);
            let colored = Draft::new(rows, columns, coloring);
            let decoded =
                if merges_hues { colored.unsure(Doubt::Colors) } else { colored.decode(budget)? };
            match decoded.outcome {
                Ok(_) if may_be_fading && as_plain.outcome.is_ok() => {
                    let unsure = plain.unsure(Doubt::Colors);
                    return Ok((plain, unsure));
                }
                Ok(_) => return Ok((colored, decoded)),
                Err(_) if may_be_fading || evident == 0 => {}
                Err(_) => (least, unsure) = (least.max(evident), Some((colored, decoded))),
            }
        }
        Ok(unsure.unwrap_or((plain, as_plain)))
    }

    /// The player's marks, and the cells that could not be told.
    fn game(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Solution>,
        readings: &[&Reading],
        photo: &Photo,
        budget: &mut Budget,
    ) -> Result<(SavedGame, Vec<(usize, usize)>)> {
        let (width, height) = (puzzle.width(), puzzle.height());
        let mesh = self.board.mesh();
        let cell = |at| {
            budget.spend(Cell::WORK)?;
            Ok(Cell::new(photo, &mesh, (at / width, at % width)))
        };
        let cells: Result<Vec<_>, _> = (0..width * height).map(cell).collect();
        let looks = cells
            .and_then(|cells| signs::looks(&cells, photo.is_screen, budget))
            .map_err(stopped)?;
        let numbers = readings.iter().flat_map(|reading| &reading.numbers);
        let ink = median_color(numbers.clone().map(|number| number.ink));
        let paper = median_color(numbers.map(|number| number.paper));
        let read =
            if solution.is_some_and(|it| !it.is_unique) { marks::read_warily } else { marks::read };
        let solution = solution.map(|solution| &solution.picture);
        let context = Context { palette: puzzle.palette(), solution, ink, paper };
        let (marks, doubtful) = read(&Grid::new(width, height, looks)?, &context);
        Ok((SavedGame { marks, crossed_off: Default::default() }, doubtful))
    }

    fn sight(&self, draft: &Draft, choice: &Choice, puzzle: &Puzzle) -> Sight {
        let mut numbers = Vec::new();
        for (line, reading) in draft.readings(choice).into_iter().enumerate() {
            let line = puzzle.clues().id(line);
            let margin = self.margin(line.axis);
            numbers.extend(reading.numbers.iter().map(|number| SeenNumber {
                line,
                value: number.value,
                color: draft.coloring.index(number),
                outline: margin.outline(&number.patch),
            }));
        }
        Sight { image: Default::default(), board: self.board.mesh(), numbers }
    }
}
