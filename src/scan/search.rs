//! Tries the lattices of an image in turn, and keeps the best puzzle among them.

use std::sync::Arc;

use super::clues::Sieve;
use super::decode::Doubt;
use super::lattice::{self, Board, Lattice, Mesh};
use super::network::Network;
use super::photo::Photo;
use super::recover::LEAST_CELLS;
use super::result::Scan;
use super::sheet::Sheet;
use super::trial::stopped;
use crate::error::{Error, ErrorKind, Result};
use crate::image::Bitmap;
use crate::solve::Budget;

/// Copies of the image up to this size are all searched before anything is read. A larger one is
/// searched only if that confirms nothing.
const QUICK_PIXELS: usize = 1_100_000;
/// The most lattices that are read after each search, and that are turned about as well.
const MOST_LATTICES: usize = 6;
const MOST_TURNED: usize = 2;
/// An upright lattice is read before a free one, unless that is so many times as large.
const UPRIGHT: f32 = 1.1;
/// The most times that a board gains or loses a line.
const MOST_MENDS: usize = 4;

struct Search<'a> {
    photo: &'a Photo,
    network: Network,
    budget: &'a mut Budget,
    /// The boards that were read. Several lattices may lead to the same one.
    tried: Vec<Mesh>,
    /// With the number of its legible lines.
    best: Option<(Scan, usize)>,
    /// The sheet of the best, if it has yet to get a second look.
    misread: Option<Sheet>,
}

pub fn best_puzzle(bitmap: Bitmap, budget: &mut Budget) -> Result<Scan> {
    let mut photo = Photo::new(&bitmap, budget).map_err(stopped)?;
    drop(bitmap);
    let mut search = Search {
        photo: &photo,
        network: Network::new(),
        budget,
        tried: Vec::new(),
        best: None,
        misread: None,
    };
    search.run()?;
    let cause =
        "no puzzle was found in the image: it needs a grid, with clues to its left and above it";
    let (mut scan, _) = search.best.ok_or_else(|| Error::new(ErrorKind::NoPuzzle, cause))?;
    scan.sight.image = Arc::new(photo.levels.swap_remove(0).color);
    Ok(scan)
}

impl Search<'_> {
    fn run(&mut self) -> Result<()> {
        let (levels, mut found, mut read) = (&self.photo.levels, Vec::new(), 0);
        for (index, level) in levels.iter().enumerate().rev() {
            lattice::find(self.photo, level, &mut found, self.budget).map_err(stopped)?;
            if index > 0 && levels[index - 1].gray.len() <= QUICK_PIXELS {
                continue;
            }
            // The largest first, but a lattice of cells before that of its heavy rules.
            let rank = |it: &Lattice| {
                it.mesh.area() / it.mesh.pitch().sqrt() * if it.is_upright { UPRIGHT } else { 1.0 }
            };
            found[read..].sort_by(|a, b| rank(b).total_cmp(&rank(a)));
            for (rank, lattice) in found[read..].iter().take(MOST_LATTICES).enumerate() {
                self.try_lattice(lattice.clone(), if rank < MOST_TURNED { 4 } else { 1 })?;
                if self.is_settled() {
                    return Ok(());
                }
            }
            self.look_again()?;
            if self.is_settled() {
                break;
            }
            read = found.len();
        }
        Ok(())
    }

    /// Reads the best board through other sieves. Each is one more chance of a false fit, so none
    /// may correct more than a line, or lose numbers or colours that the first saw.
    fn look_again(&mut self) -> Result<()> {
        let (Some(first), Some((best, _))) = (self.misread.take(), &mut self.best) else {
            return Ok(());
        };
        for sieve in Sieve::others(first.has_dark_ink()) {
            let sheet =
                Sheet::read(self.photo, first.board.clone(), sieve, &self.network, self.budget);
            let Some(sheet) = sheet.map_err(stopped)?.filter(|it| !it.overlooks(&first)) else {
                continue;
            };
            let scan = sheet.judge(self.photo, self.budget)?;
            let keeps_colors = scan.guess.palette().len() >= best.guess.palette().len();
            let rope = usize::from(scan.guess.width() * scan.guess.height() >= LEAST_CELLS);
            if scan.clues_confirmed && scan.corrected.len() <= rope && keeps_colors {
                *best = scan;
                break;
            }
        }
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.best.as_ref().is_some_and(|(scan, _)| scan.clues_confirmed)
    }

    /// Tries it several ways up, since a camera that points down does not know which is right.
    fn try_lattice(&mut self, mut lattice: Lattice, ways_up: usize) -> Result<()> {
        if self.is_overshadowed(&lattice.mesh) {
            return Ok(());
        }
        for turns in 0..ways_up {
            let board = Board::within(lattice.clone(), self.photo, &self.network, self.budget);
            self.try_board(board.map_err(stopped)?)?;
            // Marks may have passed for numbers.
            if turns == 0 {
                self.try_board(Some(Board::whole(lattice.clone())))?;
            }
            let lines = lattice.mesh.width() + lattice.mesh.height();
            if self.is_settled() || self.best.as_ref().is_some_and(|best| 4 * best.1 >= 3 * lines) {
                break;
            }
            lattice.mesh = lattice.mesh.turned();
        }
        Ok(())
    }

    /// A title or an example must not be confirmed in place of a larger puzzle that is unsure.
    fn is_overshadowed(&self, mesh: &Mesh) -> bool {
        self.best.as_ref().is_some_and(|(scan, _)| scan.sight.board.area() > 1.6 * mesh.area())
    }

    /// Reads a board, and the same with a line less or more if its edges seem amiss.
    fn try_board(&mut self, mut next: Option<Board>) -> Result<()> {
        for _ in 0..=MOST_MENDS {
            let Some(board) = next.filter(|_| !self.is_settled()) else { break };
            let mesh = board.mesh();
            if self.tried.iter().any(|tried| tried.matches(&mesh)) {
                break;
            }
            self.tried.push(mesh);
            let sheet =
                Sheet::read(self.photo, board.clone(), Sieve::FIRST, &self.network, self.budget)
                    .map_err(stopped)?;
            let larger = sheet.as_ref().and_then(|sheet| sheet.larger_board(self.photo));
            if let Some(sheet) = sheet {
                let (scan, legible) =
                    (sheet.judge(self.photo, self.budget)?, sheet.legible_lines());
                if scan.clues_confirmed || self.best.as_ref().is_none_or(|best| legible > best.1) {
                    // Another sieve might blur the very colours that raised a doubt.
                    let is_final = scan.clues_confirmed
                        || scan.reason.as_deref() == Some(Doubt::Colors.sentence());
                    self.misread = (!is_final).then_some(sheet);
                    self.best = Some((scan, legible));
                }
            }
            if self.is_settled() {
                break;
            }
            next = board.trimmed(self.photo).or(larger);
        }
        Ok(())
    }
}
