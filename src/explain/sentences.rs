//! Makes steps, and says why. A sentence uses only the clues and the data of its step.

use super::findings::{Finding, grouped, stretches};
use super::phrases::{ColorWords, across, agree, capitalized, cell_names, cells_at, list, places};
use super::{Hint, HintKind, Rule, Technique};
use crate::line::{ColorSet, Placements, overlaps};
use crate::puzzle::{Axis, BACKGROUND, LineId, Mark, Puzzle, Run, cell_name, tight_length};

/// The lengths of more runs are given as their total.
const LONGEST_SUM: usize = 6;

pub(super) struct Narrator<'p> {
    puzzle: &'p Puzzle,
    words: ColorWords,
}

impl<'p> Narrator<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, words: ColorWords::new(puzzle.palette()) }
    }

    fn clue(&self, line: LineId) -> &'p [Run] {
        self.puzzle.clue(line).unwrap_or_default()
    }

    fn length(&self, line: LineId) -> u64 {
        (if line.axis == Axis::Row { self.puzzle.width() } else { self.puzzle.height() }) as u64
    }

    pub fn line_step(&self, line: LineId, mut finding: Finding) -> Hint {
        if finding.rule == Rule::Overlap {
            // A chain keeps only the cells that it needs, and so may need fewer of the runs.
            let all = overlaps(self.clue(line), self.length(line)).into_iter().flatten();
            let changed = || finding.changes.iter().map(|change| change.position as u64);
            let used = all.filter(|overlap| changed().any(|at| overlap.cells.contains(&at)));
            finding.numbers = used.map(|overlap| overlap.run).collect();
        }
        let reason = format!("{}: {}.", self.why(line, &finding), self.instruction(line, &finding));
        let Finding { rule, numbers, stretch, wall, changes } = finding;
        let (mut cells, mut excluded) = (Vec::new(), Vec::new());
        for change in changes {
            let mark = |color| Mark::new(line.cell(change.position), color);
            match change.after.decided() {
                Some(color) => cells.push(mark(color)),
                None => excluded.extend(change.lost().iter().map(mark)),
            }
        }
        let step = Hint::deduction(rule.technique(), cells, reason).about(line, numbers);
        Hint { rule: Some(rule), stretch, wall, excluded, ..step }
    }

    fn why(&self, line: LineId, finding: &Finding) -> String {
        let Finding { rule, numbers, changes, .. } = finding;
        let (clue, words) = (self.clue(line), &self.words);
        let stretch = finding.stretch.clone().unwrap_or_default();
        let run = numbers.first().map_or(Run::plain(0), |&number| clue[number]);
        let (all, any) = (|| words.runs(clue, numbers, "and"), || words.runs(clue, numbers, "or"));
        let these = agree(changes.len(), "this cell", "these cells");
        let only_color = match changes.iter().any(|change| change.decides()) {
            true if !words.is_plain() => ", and no other colour fits there",
            _ => "",
        };
        let clause = match rule {
            Rule::FullLine if clue.len() == 1 => format!("{} takes up every cell", all()),
            Rule::FullLine if words.is_plain() => {
                "the runs, with one blank between each two, take up every cell".into()
            }
            Rule::FullLine => {
                "the runs, with a blank only between two of one colour, take up every cell".into()
            }
            Rule::Overlap => self.why_overlap(line, numbers),
            Rule::FinishedLine if clue.is_empty() => "the clue has no runs".into(),
            Rule::FinishedLine if clue.len() == 1 => format!("{} is already there", all()),
            Rule::FinishedLine => "all the runs are already there".into(),
            Rule::FinishedRun if numbers.len() == 1 => {
                format!("{} is complete at {}{only_color}", all(), places(line, stretch))
            }
            Rule::FinishedRun => {
                let (place, noun) = (places(line, stretch), words.colored(run.color, "run"));
                format!(
                    "the {noun} at {place} is complete, as no longer one can lie there{only_color}"
                )
            }
            Rule::Anchored => self.why_anchored(line, finding),
            Rule::Joining => {
                let ends = places(line, [stretch.start, stretch.end - 1]);
                format!("{ends} can only belong to {}, so it covers what lies between", all())
            }
            Rule::Splitting => format!(
                "joining {} would make a {} of at least {}, too long for that place{only_color}",
                places(line, stretch.clone()),
                words.colored(run.color, "run"),
                stretch.len(),
            ),
            Rule::SmallGap => {
                let gap =
                    format!("the gap at {} is too small for {}", places(line, stretch), any());
                match (clue.len() == numbers.len(), changes.iter().all(|change| change.decides())) {
                    (true, _) => gap,
                    (_, true) => gap + ", and no other run can get there",
                    _ => format!(
                        "{gap}, and no other {} can get there",
                        words.colored(run.color, "run")
                    ),
                }
            }
            Rule::OutOfReach => self.why_out_of_reach(line, finding),
            Rule::Confined if stretch.len() == run.least() as usize => {
                format!("the only place left for {} is {}", all(), places(line, stretch))
            }
            Rule::Confined => format!(
                "{} must lie within {}, and covers {these} wherever it goes",
                all(),
                places(line, stretch)
            ),
            Rule::ColorReach => match (words.choices(changes[0].lost()), numbers.len()) {
                (color, 0) => format!("the clue has no {color} run"),
                (color, _) => format!("no {color} run can reach {these}"),
            },
            Rule::Crossing => {
                let inks = numbers.iter().fold(0, |set, &n| set | ColorSet::only(clue[n].color).0);
                let (inks, axis) = (words.choices(ColorSet(inks)), across(line, 0).axis);
                let theirs = agree(changes.len(), "its", "their");
                let ending = agree(changes.len(), "", "s");
                format!("only {inks} can reach {these}, but in {theirs} {axis}{ending} it cannot")
            }
            Rule::Placements => format!("every way to fit the runs to the marks agrees on {these}"),
        };
        format!("In {line}, {clause}")
    }

    /// Counts the cells that the runs can slide by, and those that they cover all the same.
    fn why_overlap(&self, line: LineId, numbers: &[usize]) -> String {
        let (clue, length) = (self.clue(line), self.length(line));
        let needed = tight_length(clue);
        let spare = length - needed;
        let fixed = |number: usize| u64::from(clue[number].least()) - spare;
        let name = |number: usize| self.words.runs(clue, &[number], "");
        if let [run] = clue {
            return format!(
                "the {} can slide by only {length} - {run} = {spare}, which fixes {run} - {spare} = {} \
                 of its cells",
                self.words.colored(run.color, run),
                fixed(0)
            );
        }
        let filled: u64 = clue.iter().map(|run| u64::from(run.least())).sum();
        let mut terms = match clue.len() {
            ..=LONGEST_SUM => Vec::from_iter(clue.iter().map(|run| run.least().to_string())),
            _ => vec![format!("{filled} filled")],
        };
        let gaps = (needed - filled) as usize;
        terms.extend((gaps > 0).then(|| format!("{gaps} {}", agree(gaps, "gap", "gaps"))));
        let sum = if terms.len() > 1 { terms.join(" + ") + " = " } else { String::new() };
        let parts = numbers.iter().enumerate().map(|(place, &number)| {
            let unit =
                if place > 0 { "" } else { agree(fixed(number) as usize, " cell", " cells") };
            format!("{}{unit} of {}", fixed(number), name(number))
        });
        format!(
            "the runs need {}{sum}{needed} of the {length} cells, so each can slide by only {spare}, \
             which fixes {}",
            if clue.iter().any(|run| run.is_hidden()) { "at least " } else { "" },
            list(parts, ", ", "and")
        )
    }

    fn why_anchored(&self, line: LineId, finding: &Finding) -> String {
        let (clue, block) = (self.clue(line), finding.stretch.clone().unwrap_or_default());
        let least = finding.numbers.iter().map(|&number| clue[number].least()).min().unwrap_or(0);
        let owner = match finding.numbers[..] {
            [_] => self.words.runs(clue, &finding.numbers, "or"),
            _ => format!("a run of at least {least}"),
        };
        let goes_on = finding.changes[0].position >= block.end;
        let (side, way) = match (line.axis, goes_on) {
            (Axis::Row, true) => ("left", "right"),
            (Axis::Row, false) => ("right", "left"),
            (Axis::Column, true) => ("top", "down"),
            (Axis::Column, false) => ("bottom", "up"),
        };
        let wall =
            finding.wall.map_or(format!("the {side} edge"), |at| across(line, at).to_string());
        let belong = agree(block.len(), "belongs", "belong");
        let cells = cells_at(line, block);
        format!("{cells} {belong} to {owner}, which is stopped by {wall} and must extend {way}")
    }

    fn why_out_of_reach(&self, line: LineId, finding: &Finding) -> String {
        let gap = finding.stretch.clone().unwrap_or_default();
        let name = |&number: &usize| self.words.runs(self.clue(line), &[number], "");
        let ends = |run| format!("{} cannot reach past {}", name(run), across(line, gap.start - 1));
        let starts = |run| format!("{} cannot start before {}", name(run), across(line, gap.end));
        match &finding.numbers[..] {
            [before, after] => format!("{}, and {}", ends(before), starts(after)),
            [first] if gap.start == 0 => starts(first),
            [last] => ends(last),
            _ => "the clue has no runs".into(),
        }
    }

    /// "fill columns 3 to 5 with red, and note that column 7 is not blue".
    fn instruction(&self, line: LineId, finding: &Finding) -> String {
        // The fills by colour, then the crosses, then the notes.
        let groups = grouped(finding.changes.iter(), |change| {
            let colors = if change.decides() { change.after } else { change.lost() };
            (!change.decides(), colors.contains(BACKGROUND), colors.0)
        });
        let parts = groups.into_iter().map(|((is_note, _, colors), changes)| {
            let cells = places(line, changes.iter().map(|change| change.position));
            match ColorSet(colors).decided() {
                Some(color) if !is_note => self.words.action(color, &cells),
                _ => {
                    format!("note that {cells} cannot be {}", self.words.choices(ColorSet(colors)))
                }
            }
        });
        Vec::from_iter(parts).join("; ")
    }

    pub fn assumption(&self, mark: Mark) -> Hint {
        let (cell, value) = (cell_name((mark.row, mark.column)), self.words.value(mark.color));
        Hint::new(HintKind::Assumption, vec![mark], format!("Suppose that {cell} is {value}."))
    }

    /// Says that `line` cannot meet its clue with these `cells`.
    pub fn contradiction(&self, line: LineId, cells: &[ColorSet]) -> Hint {
        let clue = self.clue(line);
        let too_long = (1..self.puzzle.palette().len() as u8).find_map(|color| {
            // The length of a hidden number is beyond any line's.
            let longest = clue.iter().filter(|run| run.color == color).map(|run| run.length).max();
            let mut blocks = stretches(cells, |cell| cell == ColorSet::only(color));
            blocks.find(|block| block.len() > longest.unwrap_or(0) as usize)
        });
        let erased = cells.iter().map(|cell| ColorSet(cell.0 | ColorSet::only(BACKGROUND).0));
        let runs =
            if clue.len() == 1 { self.words.runs(clue, &[0], "") } else { "the runs".into() };
        let reason = match too_long.clone() {
            Some(block) => format!("Now {line} has too long a run at {}.", places(line, block)),
            None if Placements::new(clue, erased).is_none() => {
                format!("Now {line} has no room left for {runs}.")
            }
            None => format!("Now {runs} of {line} cannot be fitted to its filled cells."),
        };
        let step = Hint::new(HintKind::Contradiction, Vec::new(), reason);
        Hint { stretch: too_long, ..step.about(line, 0..clue.len()) }
    }

    /// The step that `chain` proves. `left` is the cell's colour, if that leaves it just one.
    pub fn probe(&self, chain: Vec<Hint>, left: Option<u8>) -> Hint {
        let (assumed, end) = (chain[0].cells[0], &chain[chain.len() - 1]);
        let (line, numbers) = (end.line.expect("a chain ends at a line"), end.numbers.clone());
        let (at, value) = ((assumed.row, assumed.column), self.words.value(assumed.color));
        let when = match chain.len() - 2 {
            0 => String::new(),
            1 => "one step later ".into(),
            steps => format!("{steps} steps later "),
        };
        let only = if self.words.is_plain() { "" } else { ", and only one value is left" };
        let outcome = match left {
            Some(color) => format!("{only}: {}", self.words.action(color, "that cell")),
            None => format!(": note that it cannot be {value}"),
        };
        let cell = cell_name(at);
        let reason =
            format!("If {cell} were {value}, {when}{line} could not meet its clue{outcome}.");
        let cells = Vec::from_iter(left.map(|color| Mark::new(at, color)));
        let excluded = Vec::from_iter(left.is_none().then_some(assumed));
        Hint {
            chain,
            excluded,
            ..Hint::deduction(Technique::Probe, cells, reason).about(line, numbers)
        }
    }

    /// `step`, to be taken after the steps that it `needs`.
    pub fn after(&self, needs: Vec<Hint>, mut step: Hint) -> Hint {
        let earlier: Vec<Mark> = needs.iter().flat_map(|step| step.cells.iter().copied()).collect();
        if !earlier.is_empty() {
            step.reason += &format!(" This rests on first ruling out {}.", cell_names(&earlier));
        } else if !needs.is_empty() {
            step.reason += " This rests on colours that cells cannot take.";
        }
        step.cells.splice(0..0, earlier);
        Hint { needs, ..step }
    }

    pub fn revealed(&self, mark: Mark, varies: bool) -> Hint {
        let advice = self.words.action(mark.color, &cell_name((mark.row, mark.column)));
        if varies {
            let reason = format!(
                "The clues leave a real choice: each cell that is left to fill can go more than \
                 one way. One way to go on is to {advice}."
            );
            return Hint::new(HintKind::Ambiguous, vec![mark], reason);
        }
        let reason = format!("No simple step is left, but every solution agrees: {advice}.");
        Hint::deduction(Technique::Search, vec![mark], reason)
    }

    /// `better` is a line that does answer the request.
    pub fn stuck(&self, line: LineId, is_full: bool, fill: bool, better: Option<LineId>) -> Hint {
        let state = match (is_full, fill) {
            (true, _) => "has no undecided cell",
            (false, true) => "shows no cell to fill for now",
            (false, false) => "shows nothing new for now",
        };
        let advice = better.map(|line| format!(": look at {line}")).unwrap_or_default();
        let reason = format!("{} {state}{advice}.", capitalized(&line.to_string()));
        Hint::new(HintKind::Stuck, Vec::new(), reason).about(line, [])
    }
}

/// What is known of the marks that a mistake lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blame {
    Each,
    /// They cannot all stand.
    AtLeastOne,
}

/// Tells the player to take back `cells`. `broken` is a line that cannot meet its clue.
pub(crate) fn mistake(
    puzzle: &Puzzle,
    cells: Vec<Mark>,
    blame: Blame,
    broken: Option<LineId>,
) -> Hint {
    let places = cell_names(&cells);
    let marks = format!("the {} at {places}", agree(cells.len(), "mark", "marks"));
    let advice = match blame {
        Blame::AtLeastOne if cells.len() > 1 => {
            format!("take back {marks}, as at least one is wrong")
        }
        _ => format!("take back {marks}"),
    };
    let is_in_broken = |mark: &&Mark| {
        [LineId::row(mark.row), LineId::column(mark.column)].map(Some).contains(&broken)
    };
    let inside = cells.iter().filter(is_in_broken).count();
    let Some(line) = broken.filter(|_| inside > 0) else {
        let reason = format!("No solution agrees with the board: {advice}.");
        return Hint::new(HintKind::Mistake, cells, reason);
    };
    let others = match cells.len() - inside {
        0 => "",
        1 => ", and a mark elsewhere is wrong too",
        _ => ", and marks elsewhere are wrong too",
    };
    let reason = format!("The marks in {line} cannot meet its clue{others}: {advice}.");
    Hint::new(HintKind::Mistake, cells, reason)
        .about(line, 0..puzzle.clue(line).map_or(0, <[_]>::len))
}
