//! The two files of a proof.

use std::path::{Path, PathBuf};

use super::write_file_with;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::Puzzle;
use crate::solve::{Options, Outcome, Verdict};

impl Puzzle {
    /// Writes what [`prove`](Self::prove) does to `base` with `.cnf` and `.drat` appended. Unless
    /// the verdict is `Unique` or `None` there is no proof, and no file is made or changed.
    pub fn save_proof(&self, base: impl AsRef<Path>, options: &Options) -> Result<Outcome> {
        let [formula_path, proof_path] = [".cnf", ".drat"].map(|suffix| {
            let mut path = base.as_ref().as_os_str().to_owned();
            path.push(suffix);
            PathBuf::from(path)
        });
        // Only the search is stopped: a token that came between the two files would part them.
        let (unstoppable, mut found) = (Options::default(), None);
        let saved = write_file_with(formula_path, &unstoppable, |formula| {
            write_file_with(proof_path, &unstoppable, |proof| {
                match found.insert(self.prove(formula, proof, options)?).verdict {
                    Verdict::Unique | Verdict::None => Ok(()),
                    _ => Err(Error::new(ErrorKind::Stopped, "there is no proof")),
                }
            })
        });
        match (saved, found) {
            (Err(error), _) if error.kind() != ErrorKind::Stopped => Err(error),
            (_, Some(outcome)) => Ok(outcome),
            (saved, None) => Err(saved.expect_err("a proof that was saved has an outcome")),
        }
    }
}
