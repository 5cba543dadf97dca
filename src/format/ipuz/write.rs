//! Writing ipuz, with whatever the reader kept.

use super::{
    COLOR_KIND, CROSSED_OFF_KEY, HTML_KEYS, JSON_KEYS_KEY, Labels, METADATA, METADATA_KEY,
    PALETTE_KEY, PLAIN_KIND, html, is_ungrouped,
};
use crate::error::Result;
use crate::format::sink::Sink;
use crate::format::support::json::{self, Entries, Fields, IPUZ_PLAY_KEY, Node, Raw, Value};
use crate::puzzle::{BACKGROUND, Color, LineId, Picture, Puzzle, Rgb, Run, SavedGame};

/// The keys that are never copied from among the unknown ones.
const OUR_KEYS: [&str; 14] = [
    "version",
    "kind",
    "dimensions",
    "block",
    "empty",
    "space",
    "org.libipuz:space",
    "styles",
    "puzzle",
    "saved",
    PALETTE_KEY,
    METADATA_KEY,
    CROSSED_OFF_KEY,
    JSON_KEYS_KEY,
];

pub fn write(puzzle: &Puzzle, picture: &Picture, out: &mut Sink) -> Result<()> {
    let (palette, metadata) = (puzzle.palette(), puzzle.metadata());
    let kept = |key: &str| metadata.leftovers.keys.get(key).map(|raw| Node::of(raw));
    let wish = |key| kept(key).and_then(|node| node.label().ok()).map(String::from);
    let labels = Labels::choose(palette, ["block", "empty", "space"].map(wish));
    let ungrouped = is_ungrouped(palette);
    let groups = if ungrouped { &[] } else { &palette[1..] };
    let other_styles = kept("styles").map(Node::object).transpose()?;
    let other_styles = other_styles.map_or(Vec::new(), |styles| styles.fields);

    let group = |color: &Color| json::compact(if ungrouped { &labels.block } else { &color.name });
    let mut names: Vec<String> = palette.iter().map(group).collect();
    names[0] = if labels.empty == "0" { "0".into() } else { json::compact(&labels.empty) };
    json::file(out, |file| {
        file.field("version", "http://ipuz.org/v2");
        let kinds = if ungrouped { &[PLAIN_KIND][..] } else { &[PLAIN_KIND, COLOR_KIND] };
        let subkinds = kept("kind").into_iter().flat_map(Node::items).flatten();
        let subkinds = subkinds.flat_map(Node::string);
        let kinds = kinds.iter().map(|&kind| kind.into()).chain(subkinds);
        file.field("kind", json::list(kinds.map(json::string)));
        let other_text = write_text(puzzle, file);
        file.field(
            "dimensions",
            json::map([("width", puzzle.width()), ("height", puzzle.height())]),
        );
        let named = [
            ("block", &labels.block, "#"),
            ("empty", &labels.empty, "0"),
            ("org.libipuz:space", &labels.space, "."),
        ];
        for (key, label, _) in named.into_iter().filter(|(_, label, usual)| label != usual) {
            file.field(key, label);
        }
        if !groups.is_empty() || !other_styles.is_empty() {
            file.field("styles", styles(groups, other_styles));
        }
        file.field("puzzle", cells(puzzle, picture, &names));
        if let Some(game) = puzzle.saved() {
            names[0] = json::compact(&labels.space);
            let guess = |mark: &Option<u8>| mark.map(|color| Raw(&names[usize::from(color)]));
            let rows = game.marks.rows().map(|row| json::list(row.iter().map(guess)));
            file.field("saved", json::tall_list(rows));
            if !game.crossed_off.is_empty() {
                file.field(CROSSED_OFF_KEY, crossed_off(puzzle, game, labels.crossing_marks()));
            }
        }
        if let Some(play) = json::play_value(puzzle) {
            file.field(IPUZ_PLAY_KEY, play);
        }
        if !picture_implies_palette(puzzle, picture) {
            file.field(PALETTE_KEY, json::tall_list(palette.iter()));
        }
        if !other_text.is_empty() {
            file.field(METADATA_KEY, json::map(other_text));
        }
        write_unknown_keys(puzzle, file);
    });
    Ok(())
}

/// Writes the metadata that ipuz has keys for, and returns the rest.
fn write_text<'a>(puzzle: &'a Puzzle, file: &mut Fields) -> Vec<(&'a str, &'a str)> {
    let metadata = puzzle.metadata();
    for (key, ours) in METADATA {
        let Some(text) = metadata.get(ours) else { continue };
        let markup = metadata.leftovers.keys.get(key).filter(|raw| raw.starts_with('"'));
        match (HTML_KEYS.contains(&key), markup) {
            (true, Some(markup)) => file.field(key, Raw(markup)),
            (true, None) => file.field(key, json::string(html::Encoded(text))),
            (false, _) => file.field(key, text),
        };
    }
    metadata.iter().filter(|(key, _)| METADATA.iter().all(|(_, ours)| ours != key)).collect()
}

fn write_unknown_keys(puzzle: &Puzzle, file: &mut Fields) {
    let (metadata, kept) = (puzzle.metadata(), &puzzle.metadata().leftovers);
    if !kept.json_keys.is_empty() {
        file.field(JSON_KEYS_KEY, json::map(json::kept(&kept.json_keys)));
    }
    for (key, value) in json::kept(&kept.keys) {
        let is_text =
            METADATA.iter().any(|entry| entry.0 == key && metadata.get(entry.1).is_some());
        if !is_text && !OUR_KEYS.contains(&key) {
            file.field(key, value);
        }
    }
}

/// A style for each group, in the palette's order, and then the styles of no group.
fn styles<'a>(groups: &'a [Color], mut others: Entries<'a>) -> impl Value {
    json::object(move |styles| {
        for Color { name, rgb } in groups {
            let kept = others.iter().position(|(other, _)| other == name);
            let kept = kept.and_then(|at| others.remove(at).1.object().ok());
            let style = json::object(|style| {
                if kept.as_ref().is_none_or(|kept| kept.get("color").is_none()) {
                    style.field("color", *rgb);
                }
                for (key, value) in kept.into_iter().flat_map(|kept| kept.fields) {
                    style.field(&key, value);
                }
            });
            styles.field(name, style);
        }
        for (name, style) in others {
            styles.field(&name, style);
        }
    })
}

fn cells<'a>(puzzle: &'a Puzzle, picture: &'a Picture, names: &'a [String]) -> impl Value {
    let cell = move |place| Cell {
        color: picture[place],
        given: puzzle.givens().and_then(|givens| givens[place]),
        kept: puzzle.metadata().leftovers.cells.get(place).map(Node::of),
        names,
    };
    let row = move |row| json::list((0..puzzle.width()).map(move |column| cell((row, column))));
    json::tall_list((0..puzzle.height()).map(row))
}

struct Cell<'a> {
    color: u8,
    given: Option<u8>,
    kept: Option<Node<'a>>,
    /// The label of each colour, as JSON.
    names: &'a [String],
}

impl Value for Cell<'_> {
    fn write(self, out: &mut Sink) {
        let name = |color: u8| Raw(&self.names[usize::from(color)]);
        let mut others = self.kept.filter(|kept| kept.is_object()).and_then(|o| o.object().ok());
        let was_outside = others.as_mut().map_or(self.kept.is_some(), |o| o.take("cell").is_some());
        let is_inside = !was_outside || self.given != Some(BACKGROUND);
        let (label, given) =
            (is_inside.then(|| name(self.color)), self.given.filter(|_| is_inside));
        if given.is_none() && others.is_none() {
            return label.write(out);
        }
        let cell = json::object(|cell| {
            cell.field("cell", label);
            if let Some(color) = given {
                cell.field("value", name(color));
            }
            for (key, value) in others.into_iter().flat_map(|others| others.fields) {
                cell.field(&key, value);
            }
        });
        cell.write(out);
    }
}

fn crossed_off(puzzle: &Puzzle, game: &SavedGame, (crossed, open): (char, char)) -> impl Value {
    json::by_line(puzzle, move |line: LineId, clue: &[Run]| {
        let mark = |number| if game.crossed_off.contains(&(line, number)) { crossed } else { open };
        (0..clue.len()).map(mark).collect::<String>()
    })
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
