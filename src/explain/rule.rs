//! The rules that players know.

use super::Technique;

/// Why cells follow from a line, the simplest first.
///
/// A run's *span* goes from its start when the runs are packed toward the first cell, as far as the
/// marks allow, to its end when they are packed toward the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The runs and the gaps between them take up the whole line.
    FullLine,
    /// On an empty line, a run covers these cells whichever end the runs are packed to.
    Overlap,
    /// All the runs are there, so the rest is blank.
    FinishedLine,
    /// Filled cells are as long as any run that they can belong to, so that run ends there.
    FinishedRun,
    /// Filled cells are near an edge or a mark, so their run extends the other way.
    Anchored,
    /// Two filled stretches belong to one run, so the cells between them do too.
    Joining,
    /// Filling a cell would join two stretches into too long a run.
    Splitting,
    /// A gap is too small for the runs that might lie in it.
    SmallGap,
    /// The cells are in no run's span.
    OutOfReach,
    /// A run's span is less than twice its length, so it covers the middle.
    Confined,
    /// The cells are in the span of no run of some colour.
    ColorReach,
    /// No colour reaches the cells both along their row and along their column.
    Crossing,
    /// No simpler rule applies, but every placement of the runs agrees.
    Placements,
}

named!(Rule, "rule":
    FullLine = "full_line", Overlap = "overlap", FinishedLine = "finished_line",
    FinishedRun = "finished_run", Anchored = "anchored", Joining = "joining",
    Splitting = "splitting", SmallGap = "small_gap", OutOfReach = "out_of_reach",
    Confined = "confined", ColorReach = "color_reach", Crossing = "crossing",
    Placements = "placements");

impl Rule {
    /// Every rule, the simplest first.
    pub const ALL: &'static [Self] = &[
        Self::FullLine,
        Self::Overlap,
        Self::FinishedLine,
        Self::FinishedRun,
        Self::Anchored,
        Self::Joining,
        Self::Splitting,
        Self::SmallGap,
        Self::OutOfReach,
        Self::Confined,
        Self::ColorReach,
        Self::Crossing,
        Self::Placements,
    ];

    pub(super) fn technique(self) -> Technique {
        if self <= Self::Overlap { Technique::Overlap } else { Technique::Line }
    }

    /// What it costs a person to apply it to a line, in the points of the rating.
    pub(super) fn points(self) -> u64 {
        match self {
            Self::FullLine | Self::FinishedLine => 0,
            Self::Overlap | Self::FinishedRun | Self::Anchored | Self::ColorReach => 1,
            Self::Joining | Self::Splitting | Self::SmallGap => 2,
            Self::OutOfReach | Self::Crossing => 2,
            Self::Confined => 3,
            Self::Placements => 10,
        }
    }
}
