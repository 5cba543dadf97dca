//! Colour for terminals. Blank cells are painted too, so that any theme shows the picture.

use std::fmt::Write;

use super::{Drawing, ink_on, shaded, shown, stacked, widest};
use crate::{BACKGROUND, LineId, Rgb, Run};

const RESET: &str = "\x1b[0m";
const DIM_AND_STRUCK: &str = "\x1b[2;9m";

/// Text, with a code only where the look changes.
#[derive(Default)]
struct Screen {
    text: String,
    look: (Option<Rgb>, bool),
}

impl Screen {
    fn put(&mut self, text: &str, width: usize, paper: Option<Rgb>, struck: bool) {
        if self.look != (paper, struck) {
            if self.look != (None, false) {
                self.text += RESET;
            }
            if let Some(paper @ Rgb([red, green, blue])) = paper {
                let [ink, ..] = ink_on(paper).0;
                let _ = write!(self.text, "\x1b[38;2;{ink};{ink};{ink};48;2;{red};{green};{blue}m");
            }
            if struck {
                self.text += DIM_AND_STRUCK;
            }
            self.look = (paper, struck);
        }
        let _ = write!(self.text, "{text:>width$}");
    }

    fn skip(&mut self, width: usize) {
        self.put("", width, None, false);
    }

    fn end_line(&mut self) {
        self.skip(0);
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    fn number(
        &mut self,
        drawing: &Drawing,
        line: LineId,
        (index, run): (usize, Run),
        width: usize,
    ) {
        let colored = !drawing.puzzle.is_plain() && run.color != BACKGROUND;
        let struck = drawing.crossed_off.contains(&(line, index));
        self.put(&run.length.to_string(), width, colored.then(|| drawing.rgb(run.color)), struck);
    }
}

pub fn render(drawing: &Drawing) -> String {
    let (puzzle, mut screen) = (drawing.puzzle, Screen::default());
    let (left, top) = drawing.clue_depths();
    let step = if drawing.has_clues { widest(puzzle.columns()) + 1 } else { 2 };
    let slot = widest(puzzle.rows()) + 1;
    let margin = if drawing.has_clues { left * slot + 1 } else { 0 };
    for level in 0..top {
        screen.skip(margin);
        for (column, clue) in puzzle.columns().enumerate() {
            match stacked(clue, level, top) {
                Some(number) => screen.number(drawing, LineId::column(column), number, step),
                None => screen.skip(step),
            }
        }
        screen.end_line();
    }
    let finished = drawing.is_finished();
    for (row, clue) in puzzle.rows().map(shown).enumerate() {
        if drawing.has_clues {
            screen.skip((left - clue.len()) * slot);
            for number in clue.iter().copied().enumerate() {
                screen.number(drawing, LineId::row(row), number, slot);
            }
            screen.skip(1);
        }
        for column in 0..puzzle.width() {
            let mark = drawing.marks[(row, column)];
            // Undecided cells are chequered, so that they can be counted.
            let undecided = || shaded(drawing.rgb(BACKGROUND), [14, 20][(row + column) % 2]);
            let sign = match mark {
                _ if drawing.highlights[(row, column)] => "?",
                Some(BACKGROUND) if !finished => ".",
                _ => "",
            };
            let paper = mark.map_or_else(undecided, |color| drawing.rgb(color));
            screen.put(sign, step, Some(paper), false);
        }
        screen.end_line();
    }
    screen.text
}
