//! What `solve` writes for `-o` and `--to`: a drawing, solved puzzles or a tournament's answers.

use nonorow::{Drawing, Feature, Format, Options, Outcome, Puzzle, Style, tournament_answer};

use crate::exit::{Failure, Result};
use crate::input::Origin;
use crate::output::Output;
use crate::values::style_names;

pub enum Product<'a> {
    Picture(Style, Option<Box<Drawing<'a>>>),
    /// Those that were not solved stay as they were.
    Puzzles {
        format: Format,
        puzzles: Vec<Puzzle>,
        is_any_solved: bool,
    },
    Answers(String),
}

/// What `--to` takes. `text` and `png` are drawings here.
pub fn names() -> impl Iterator<Item = &'static str> {
    let formats = Format::ALL.iter().filter(|format| format.holds(Feature::Picture));
    let formats = formats.map(|format| format.name()).filter(|name| name.parse::<Style>().is_err());
    style_names().chain(formats).chain([Format::Tournament.name()])
}

impl<'a> Product<'a> {
    /// Refuses, before the search, what could not be written after it.
    pub fn choose(
        to: Option<&str>,
        output: &Output,
        puzzles: &[Puzzle],
        files: usize,
    ) -> Result<Self> {
        let (style, format) = match to {
            Some(name) => (name.parse().ok(), name.parse().ok()),
            None if output.is_file() => (output.suffix_style(), output.suffix_format()),
            None => (Some(output.style(None)?), None),
        };
        let is_many = puzzles.len() > 1;
        let stores_picture = style.is_none() && format.is_some_and(|f| f.holds(Feature::Picture));
        if files > 1 && !(stores_picture && format.is_some_and(Format::holds_many)) {
            let cause =
                "several files cannot share this output: solve them in turn, or name a .nonpack";
            return Err(Failure::usage(cause));
        }
        let is_answers = match to {
            Some(_) => format == Some(Format::Tournament),
            None if !output.is_file() => is_many,
            None => is_many && !stores_picture && !matches!(style, Some(Style::Svg | Style::Png)),
        };
        if is_answers {
            if !puzzles.iter().all(Puzzle::is_plain) {
                let cause = "a tournament's answer file holds no colours: use a .nonpack";
                return Err(Failure::usage(cause));
            }
            return Ok(Self::Answers(String::new()));
        }
        let only_one = |what: &str| {
            Err(Failure::usage(format!(
                "{what} holds one puzzle, not {}: use --index",
                puzzles.len()
            )))
        };
        match (style, format) {
            (Some(_), _) if is_many => only_one("a picture"),
            (Some(style), _) => Ok(Self::Picture(style, None)),
            (None, Some(format)) if is_many && !format.holds_many() => only_one(format.name()),
            (None, Some(format)) => {
                format.require(Feature::Picture)?;
                puzzles.iter().try_for_each(|puzzle| format.check(puzzle))?;
                Ok(Self::Puzzles { format, puzzles: Vec::new(), is_any_solved: false })
            }
            (None, None) => Err(Failure::usage(
                "end the name of -o in .svg, .png, .txt or a suffix such as .non, or use --to",
            )),
        }
    }

    /// Takes in the outcome for the puzzle of which `blank` is the drawing.
    pub fn add(
        &mut self,
        origin: &Origin,
        puzzle: &Puzzle,
        outcome: &Outcome,
        blank: impl FnOnce() -> Result<Drawing<'a>>,
    ) -> Result<()> {
        match (self, outcome.solutions.first()) {
            (Self::Picture(_, drawing), Some(first)) => {
                *drawing = Some(Box::new(blank()?.with_picture(first)?));
            }
            (Self::Picture(_, drawing), None) => {
                if let Some(deduced) = &outcome.deduced {
                    *drawing = Some(Box::new(blank()?.with_marks(deduced)?));
                }
            }
            (Self::Puzzles { puzzles, is_any_solved, .. }, Some(first)) => {
                puzzles.push(puzzle.clone().with_solution(first.clone())?);
                *is_any_solved = true;
            }
            (Self::Puzzles { puzzles, .. }, None) => puzzles.push(puzzle.clone()),
            (Self::Answers(answers), first) => {
                let id = puzzle.metadata().get("id").and_then(|id| id.parse().ok());
                let number = id.unwrap_or(origin.index() + 1);
                answers.extend(first.map(|first| tournament_answer(number, first)));
            }
        }
        Ok(())
    }

    /// Writes it, unless it would be empty, and returns the warnings. `unreached` are the puzzles
    /// that were never added.
    pub fn write(
        self,
        unreached: &[Puzzle],
        output: &Output,
        options: &Options,
    ) -> Result<Vec<String>> {
        match self {
            Self::Picture(style, Some(drawing)) => output.draw(&drawing, style, options)?,
            Self::Puzzles { format, mut puzzles, is_any_solved: true } => {
                puzzles.extend_from_slice(unreached);
                return output.save(&puzzles, format, options);
            }
            Self::Answers(answers) if !answers.is_empty() => {
                output.write(answers.as_bytes(), options)?
            }
            _ => {}
        }
        Ok(Vec::new())
    }
}
