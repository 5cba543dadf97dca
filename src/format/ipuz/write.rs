//! Writing ipuz, with whatever the reader kept.

use std::collections::BTreeMap;

use super::{
    COLOR_KIND, CROSSED_OFF_KEY, JSON_KEYS_KEY, Labels, METADATA, METADATA_KEY, PALETTE_KEY,
    PLAIN_KIND, is_ungrouped,
};
use crate::format::support::json::{self, Node};
use crate::{BACKGROUND, Color, LineId, Picture, Puzzle, Result, Rgb, Run, SavedGame};

pub fn write(puzzle: &Puzzle, picture: &Picture) -> Result<Vec<u8>> {
    let (palette, metadata) = (puzzle.palette(), puzzle.metadata());
    let kept = &metadata.leftovers.keys;
    let wish = |key| kept.get(key).and_then(|raw| Node::of(raw).label().ok()).map(String::from);
    let labels = Labels::choose(palette, ["block", "empty", "space"].map(wish));
    let ungrouped = is_ungrouped(palette);

    let mut fields: Vec<(String, String)> = Vec::new();
    let mut add = |key: &str, value| fields.push((key.into(), value));
    add("version", json::string("http://ipuz.org/v2"));
    let kinds = if ungrouped { &[PLAIN_KIND][..] } else { &[PLAIN_KIND, COLOR_KIND] };
    add("kind", json::list(kinds.iter().copied().map(json::string)));
    let mut other_text: BTreeMap<_, _> = metadata.iter().collect();
    for (key, ours) in METADATA {
        if let Some(text) = other_text.remove(ours) {
            add(key, json::string(text));
        }
    }
    let size = [("width", puzzle.width()), ("height", puzzle.height())];
    add("dimensions", json::object(size.map(|(key, size)| (key, size.to_string()))));
    let named = [
        ("block", &labels.block, "#"),
        ("empty", &labels.empty, "0"),
        ("org.libipuz:space", &labels.space, "."),
    ];
    for (key, label, _) in named.into_iter().filter(|(_, label, usual)| label != usual) {
        add(key, json::string(label));
    }
    let styles = styles(if ungrouped { &[] } else { &palette[1..] }, kept.get("styles"))?;
    if !styles.is_empty() {
        add("styles", json::object(styles));
    }

    let group = |color: &Color| json::string(if ungrouped { &labels.block } else { &color.name });
    let mut names: Vec<String> = palette.iter().map(group).collect();
    names[0] = if labels.empty == "0" { "0".into() } else { json::string(&labels.empty) };
    add("puzzle", cells(puzzle, picture, &names)?);
    if let Some(game) = puzzle.saved() {
        names[0] = json::string(&labels.space);
        let guess = |mark: &Option<u8>| mark.map_or("null", |color| &names[usize::from(color)]);
        add(
            "saved",
            json::tall_list(game.marks.rows().map(|row| json::list(row.iter().map(guess)))),
        );
        if !game.crossed_off.is_empty() {
            add(CROSSED_OFF_KEY, crossed_off(puzzle, game, labels.crossing_marks()));
        }
    }
    if !picture_implies_palette(puzzle, picture) {
        add(PALETTE_KEY, json::colors(palette));
    }
    if !other_text.is_empty() {
        add(
            METADATA_KEY,
            json::object(other_text.iter().map(|(key, text)| (key, json::string(text)))),
        );
    }
    if !metadata.leftovers.json_keys.is_empty() {
        add(JSON_KEYS_KEY, json::object(metadata.leftovers.json_keys.clone()));
    }

    let ours = ["block", "empty", "space", "styles", "saved"];
    let ours = [&ours[..], &[PALETTE_KEY, METADATA_KEY, CROSSED_OFF_KEY, JSON_KEYS_KEY]].concat();
    let is_free = |key: &str| !ours.contains(&key) && fields.iter().all(|(used, _)| used != key);
    let unknown: Vec<_> = kept.clone().into_iter().filter(|(key, _)| is_free(key)).collect();
    fields.extend(unknown);
    Ok(json::file(fields))
}

/// A style for each group, in the palette's order, and then the styles of no group.
fn styles(groups: &[Color], kept: Option<&String>) -> Result<Vec<(String, String)>> {
    let mut others = kept.map_or(Ok(Vec::new()), |raw| Node::of(raw).object().map(|o| o.fields))?;
    let mut styles = Vec::new();
    for Color { name, rgb } in groups {
        let kept = others.iter().position(|(other, _)| other == name).map(|at| others.remove(at).1);
        let kept = kept.and_then(|style| style.object().ok());
        let has_color = kept.as_ref().is_some_and(|style| style.get("color").is_some());
        let color = (!has_color).then(|| ("color".into(), format!("\"{rgb}\"")));
        let kept = kept.into_iter().flat_map(|style| style.fields);
        let fields = color.into_iter().chain(kept.map(|(key, value)| (key, value.compact())));
        styles.push((name.clone(), json::object(fields)));
    }
    styles.extend(others.into_iter().map(|(name, style)| (name.into(), style.compact())));
    Ok(styles)
}

fn cells(puzzle: &Puzzle, picture: &Picture, names: &[String]) -> Result<String> {
    let cell = |place| -> Result<String> {
        let name = |color: u8| names[usize::from(color)].clone();
        let given = puzzle.givens().and_then(|givens| givens[place]);
        let kept = puzzle.metadata().leftovers.cells.get(&place).map(|raw| Node::of(raw));
        let mut others = kept.filter(|kept| kept.is_object()).map(Node::object).transpose()?;
        let was_outside = others.as_mut().map_or(kept.is_some(), |o| o.take("cell").is_some());
        let outside = was_outside && given == Some(BACKGROUND);
        let label = if outside { "null".into() } else { name(picture[place]) };
        let value = given.filter(|_| !outside).map(|color| ("value".into(), name(color)));
        if value.is_none() && others.is_none() {
            return Ok(label);
        }
        let others = others.into_iter().flat_map(|others| others.fields);
        let others = others.map(|(key, value)| (key, value.compact()));
        Ok(json::object([("cell".into(), label)].into_iter().chain(value).chain(others)))
    };
    let row = |row| {
        let cells = (0..puzzle.width()).map(|column| cell((row, column)));
        cells.collect::<Result<Vec<_>>>().map(json::list)
    };
    (0..puzzle.height()).map(row).collect::<Result<Vec<_>>>().map(json::tall_list)
}

fn crossed_off(puzzle: &Puzzle, game: &SavedGame, (crossed, open): (char, char)) -> String {
    let marks = |line: LineId, clue: &[Run]| {
        let mark = |number| if game.crossed_off.contains(&(line, number)) { crossed } else { open };
        json::string(&(0..clue.len()).map(mark).collect::<String>())
    };
    json::by_line(puzzle, marks)
}

/// The groups in use say nothing of the background, nor of colours that the picture lacks.
fn picture_implies_palette(puzzle: &Puzzle, picture: &Picture) -> bool {
    let palette = puzzle.palette();
    let shown = |(index, color): (usize, &Color)| {
        !color.name.is_empty() && picture.cells().contains(&(index as u8))
    };
    palette[0] == Color::new("white", Rgb::WHITE)
        && (is_ungrouped(palette) || palette.iter().enumerate().skip(1).all(shown))
}
