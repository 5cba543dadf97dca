//! Generating, importing and repairing.

use nonorow::record::Record;
use nonorow::{
    Change, ImageImport, ImportGoal, Recipe, RepairGoal, RepairMethod, RepairRules, Rgb,
};
use wasm_bindgen::prelude::*;

use crate::host::Result;
use crate::puzzle::{Puzzle, unwrapped, wrapped};
use crate::settings::{Given, Settings};

#[wasm_bindgen]
pub struct Generator(nonorow::Generator);

#[wasm_bindgen]
impl Generator {
    pub fn begin(
        width: usize,
        height: usize,
        count: Option<usize>,
        exclude: Vec<Puzzle>,
        settings: &Settings,
    ) -> Result<Generator> {
        let recipe = Recipe::new(width, height)
            .with_exclude(&unwrapped(exclude))
            .given(settings.named("style")?, Recipe::with_style)
            .given(settings.get("colors"), Recipe::with_colors)
            .given(settings.get("density"), Recipe::with_density)
            .given(settings.named("difficulty")?, Recipe::with_difficulty)
            .given(settings.get("level"), Recipe::with_level)
            .given(settings.named("symmetry")?, Recipe::with_symmetry);
        Ok(Self(nonorow::Puzzle::generate_each(&recipe, count, &settings.options())?))
    }

    /// Up to `count` more puzzles, within limits that cover them all.
    pub fn take(&mut self, count: usize, settings: &Settings) -> Result<Vec<Puzzle>> {
        self.0.renew(&settings.options());
        Ok(wrapped(self.0.by_ref().take(count).collect::<nonorow::Result<_>>()?))
    }
}

/// `pixel_size` is empty for a file, or else the width and the height of its pixels.
#[wasm_bindgen(unchecked_return_type = "[string, Puzzle]")]
pub fn import_image(
    image: &[u8],
    pixel_size: &[usize],
    settings: &Settings,
) -> Result<Vec<JsValue>> {
    let inks = settings
        .get::<Vec<String>>("palette")
        .map(|inks| inks.iter().map(|ink| ink.parse()).collect());
    let inks: Option<nonorow::Result<Vec<Rgb>>> = inks;
    let import = ImageImport::new()
        .with_size(settings.get("width").unwrap_or(0), settings.get("height").unwrap_or(0))
        .given(settings.get::<bool>("autoSize").filter(|&auto| auto), |import, _| {
            import.with_auto_size()
        })
        .given(settings.get("colors"), ImageImport::with_colors)
        .given(inks.transpose()?.as_deref(), ImageImport::with_palette)
        .given(settings.get("threshold"), ImageImport::with_threshold)
        .given(settings.get("invert"), ImageImport::with_invert)
        .given(settings.get("crop"), |import, (x, y, width, height)| {
            import.with_crop(x, y, width, height)
        })
        .given(settings.get("trim"), ImageImport::with_trim)
        .given(settings.get("silhouette"), ImageImport::with_silhouette)
        .given(settings.named::<ImportGoal>("goal")?, ImageImport::with_goal)
        .given(settings.get("level"), ImageImport::with_level);
    let imported = match *pixel_size {
        [width, height] => import.run_pixels(image, width, height, &settings.options())?,
        _ => import.run(image, &settings.options())?,
    };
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
        let count = settings.get("count").unwrap_or(10);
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
    let goal = settings.named("goal")?.unwrap_or(RepairGoal::Unique);
    let method = settings.named("method")?.unwrap_or(RepairMethod::Picture);
    let locked = settings.get::<Vec<_>>("locked").unwrap_or_default();
    Ok(RepairRules::new(goal, method).with_locked(locked))
}
