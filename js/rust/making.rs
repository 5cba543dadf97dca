//! Generating, importing and repairing.

use nonorow::record::Record;
use nonorow::{Change, ImageImport, Recipe, RepairGoal, RepairMethod, RepairRules, Rgb};
use wasm_bindgen::prelude::*;

use crate::host::Result;
use crate::puzzle::{Puzzle, wrapped};
use crate::settings::{Given, Settings, named};
use crate::values;

#[wasm_bindgen]
pub fn generate_pack(
    width: usize,
    height: usize,
    count: usize,
    settings: &Settings,
) -> Result<Vec<Puzzle>> {
    let recipe = Recipe::new(width, height)
        .given(settings.colors(), Recipe::with_colors)
        .given(settings.density(), Recipe::with_density)
        .given(named(settings.difficulty())?, Recipe::with_difficulty)
        .given(settings.level(), Recipe::with_level)
        .given(named(settings.symmetry())?, Recipe::with_symmetry);
    Ok(wrapped(nonorow::Puzzle::generate_pack(&recipe, count, &settings.options())?))
}

#[wasm_bindgen(unchecked_return_type = "[string, Puzzle]")]
pub fn import_image(image: &[u8], settings: &Settings) -> Result<Vec<JsValue>> {
    let inks = settings.palette().map(|inks| inks.iter().map(|ink| ink.parse()).collect());
    let inks: Option<nonorow::Result<Vec<Rgb>>> = inks;
    let import = ImageImport::new()
        .with_size(settings.width().unwrap_or(0), settings.height().unwrap_or(0))
        .given(settings.auto_size().filter(|&auto| auto), |import, _| import.with_auto_size())
        .given(settings.colors(), ImageImport::with_colors)
        .given(inks.transpose()?.as_deref(), ImageImport::with_palette)
        .given(settings.threshold(), ImageImport::with_threshold)
        .given(settings.invert(), ImageImport::with_invert)
        .given(settings.crop(), |import, crop| import.with_crop(crop[0], crop[1], crop[2], crop[3]))
        .given(settings.trim(), ImageImport::with_trim)
        .given(named(settings.goal())?, ImageImport::with_goal);
    let imported = import.run(image, &settings.options())?;
    let record = Record::import(&imported).to_json();
    Ok(vec![record.into(), Puzzle(imported.puzzle).into()])
}

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(unchecked_return_type = "[string, Puzzle]")]
    pub fn repair(&self, settings: &Settings) -> Result<Vec<JsValue>> {
        let repair = self.0.repair_with(&rules(settings)?, &settings.options())?;
        let record = Record::repair(&repair).to_json();
        Ok(vec![record.into(), Puzzle(repair.puzzle).into()])
    }

    pub fn suggest_changes(&self, settings: &Settings) -> Result<String> {
        let count = settings.count().unwrap_or(10);
        let found = self.0.suggest_changes(&rules(settings)?, count, &settings.options())?;
        Ok(Record::suggestions(&self.0, &found).to_json())
    }

    pub fn apply_change(
        &self,
        row: usize,
        column: usize,
        before: u8,
        after: u8,
        settings: &Settings,
    ) -> Result<Puzzle> {
        let change = Change::new(row, column, before, after);
        Ok(Puzzle(self.0.apply_change(change, &settings.options())?))
    }
}

fn rules(settings: &Settings) -> Result<RepairRules> {
    let goal = named(settings.goal())?.unwrap_or(RepairGoal::Unique);
    let method = named(settings.method())?.unwrap_or(RepairMethod::Picture);
    let locked = settings.locked().unwrap_or_default();
    Ok(RepairRules::new(goal, method).with_locked(values::places(&locked)))
}
