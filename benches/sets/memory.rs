//! Peak memory, measured in a fresh copy of this program so that nothing else counts.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use nonorow::{Options, load_all, solve_all};

#[derive(clap::Args)]
pub struct Request {
    #[arg(long, hide = true)]
    peak_of: Option<PathBuf>,
    #[arg(long, hide = true, default_value_t = 2)]
    peak_solutions: usize,
}

impl Request {
    /// Returns whether this process was started by [`peak`].
    pub fn serve(&self) -> bool {
        let Some(path) = &self.peak_of else { return false };
        let options = Options::default().with_max_solutions(self.peak_solutions);
        solve_all(&load_all(path, None).unwrap(), &options);
        print!("{}", fs::read_to_string("/proc/self/status").unwrap_or_default());
        true
    }
}

/// The resident megabytes that reading and solving a file take, where Linux says.
pub fn peak(path: &Path, solutions: usize) -> Option<f64> {
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.arg("--peak-of").arg(path).arg(format!("--peak-solutions={solutions}"));
    let status = String::from_utf8(copy.output().unwrap().stdout).unwrap();
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6)
}

pub fn describe(peak: Option<f64>) -> String {
    peak.map_or("memory not measured".into(), |megabytes| format!("{megabytes:.0} MB"))
}
