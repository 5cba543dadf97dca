//! Generates `js/src/records.ts`, and tests that it is current. `make types` writes it.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::Body;
use crate::author::{PictureStyle, RepairGoal, RepairMethod, Symmetry};
use crate::explain::Hint;
use crate::play::LineStatus;
use crate::render::{Paper, Style};
use crate::solve::Strategy;

/// The types that JavaScript needs, though no result in [`Body`] leads to them.
type Others =
    (Hint, LineStatus, Paper, PictureStyle, RepairGoal, RepairMethod, Strategy, Style, Symmetry);

const TOP: &str = r#"// Generated from the Rust types by `make types`. Do not edit.

import type { Result } from "./results.js";
import type { Cell, Marks, Picture } from "./types.js";
"#;

/// Declares each type that it visits, and all that they lead to.
struct Declarations {
    config: Config,
    results: Vec<String>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let name = T::ident(&self.config);
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.by_name.contains_key(&name) {
            return;
        }
        let (docs, body) = (T::docs().unwrap_or_default(), T::inline(&self.config));
        let declaration = match body.starts_with('{') {
            true if self.results.contains(&name) => {
                format!("interface {name} extends Result {body}")
            }
            true => format!("interface {name} {body}"),
            false => format!("type {name} = {body};"),
        };
        self.by_name.insert(name, format!("\n{docs}export {declaration}\n"));
        T::visit_dependencies(self);
    }
}

#[test]
fn the_typescript_types_are_current() {
    let config = Config::new().with_large_int("number");
    let results = Body::dependencies(&config).into_iter().map(|result| result.ts_name).collect();
    let mut all = Declarations { config, results, by_name: BTreeMap::new() };
    Body::visit_dependencies(&mut all);
    Others::visit_generics(&mut all);
    let text = TOP.to_owned() + &String::from_iter(all.by_name.into_values());
    let text = String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("js/src/records.ts");
    if env::var_os("NONOROW_WRITE_TYPES").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(text.lines()), "js/src/records.ts is outdated: run `make types`");
}
