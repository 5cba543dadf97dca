//! The `.g` files of the Olšáks' solver: free text, a palette, then sections opened by `:`.

use super::sink::Sink;
use super::support::colors::{PaletteBuilder, hex_color, symbols};
use super::support::entities::{Escaped, unescape};
use super::support::numbers::{
    ClueStyle, is_blank, is_comment, is_separator, number, split_suffix,
};
use super::support::quote::quoted;
use super::support::source::{Line, Source};
use super::support::{check_line_count, check_size, malformed, unsupported};
use super::{Evidence, Feature, Spec, Writer};
use crate::{BACKGROUND, Metadata, Palette, Puzzle, Result, Rgb, Run};

pub(super) const SPEC: Spec = Spec {
    name: "olsak",
    suffixes: &["g"],
    evidence: Evidence::Labels,
    recognises: |source| source.head().filter(opens_section).nth(1).is_some(),
    read,
    write: Writer::One(write),
    holds: &[Feature::Colors],
};

/// What we put in the free text as `key: text`.
const METADATA: [&str; 8] =
    ["title", "author", "copyright", "license", "description", "notes", "source", "id"];

fn opens_section(line: &Line) -> bool {
    line.text.strip_prefix('"').unwrap_or(line.text).starts_with(':')
}

fn read(source: &Source) -> Result<Vec<Puzzle>> {
    let mut lines = source.lines();
    let (metadata, mut palette) = read_heading(&mut lines)?;
    let (rows, closed) = read_section(&mut lines, &mut palette)?;
    let last_line = || source.lines().count().max(1);
    if !closed {
        let cause = "expected a line that starts with : above the rows, and one above the columns";
        return Err(malformed(cause).at_line(last_line()));
    }
    let (columns, closed) = read_section(&mut lines, &mut palette)?;
    if !closed && source.lines().last().is_some_and(|line| is_blank(line.text)) {
        let cause = "blank lines at the end may be empty columns: \
                     put a line that starts with : below the last column";
        return Err(malformed(cause).at_line(last_line()));
    }
    check_size(columns.len(), rows.len()).map_err(|error| error.at_line(last_line()))?;
    Ok(vec![Puzzle::new(&rows, &columns, palette.finish()?)?.with_metadata(metadata)])
}

/// Reads up to and including the line that opens the rows.
fn read_heading<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<(Metadata, PaletteBuilder)> {
    let (mut metadata, mut palette, mut in_palette) =
        (Metadata::default(), PaletteBuilder::new(), false);
    for line in lines.take_while(|line| !opens_section(line)) {
        match line.text.as_bytes() {
            [b'#', b'd' | b'D', ..] => in_palette = true,
            [b'#', b't' | b'T', ..] => {
                return Err(unsupported("a triddler (#t) is not supported").at_line(line.number));
            }
            _ if in_palette => {
                declare(line.text, &mut palette).map_err(|error| error.at_line(line.number))?;
            }
            _ => {
                let (key, text) = line.text.split_once(':').unwrap_or_default();
                if let Some(key) = METADATA.iter().find(|ours| ours.eq_ignore_ascii_case(key)) {
                    metadata.set(*key, unescape(text.trim()));
                }
            }
        }
    }
    Ok((metadata, palette))
}

fn declare(text: &str, palette: &mut PaletteBuilder) -> Result<()> {
    let mut characters = text.chars();
    let (Some(key), Some(':'), Some(_display)) =
        (characters.next(), characters.next(), characters.next())
    else {
        if is_blank(text) || is_comment(text) {
            return Ok(());
        }
        let cause = format!("expected a colour such as r:* #ff0000, found {}", quoted(text));
        return Err(malformed(cause));
    };
    let rest = characters.as_str().trim_start();
    let (value, comment) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    if value.contains(['/', '\\']) {
        return Err(unsupported(format!(
            "triangles, such as {}, are not supported",
            quoted(value)
        )));
    }
    let (rgb, name) = if value.starts_with('#') || value.is_empty() {
        (Some(hex_color(value)?), unescape(comment.trim()))
    } else {
        (x11_color(value), value.into())
    };
    let index = if key == '0' { BACKGROUND } else { palette.declare(&key.to_string(), None)? };
    if let Some(rgb) = rgb {
        palette.set_rgb(index, rgb);
    }
    if !name.is_empty() {
        palette.set_name(index, &name);
    }
    Ok(())
}

/// CSS took its names from X11, but for these few.
fn x11_color(name: &str) -> Option<Rgb> {
    let name = name.to_ascii_lowercase().replace("grey", "gray");
    let percent = name.strip_prefix("gray").and_then(|digits| digits.parse::<u32>().ok());
    Some(match (&*name, percent) {
        (_, Some(percent @ ..=100)) => Rgb([((percent * 255 + 50) / 100) as u8; 3]),
        ("gray", _) => Rgb::from_u32(0xbebebe),
        ("green", _) => Rgb::from_u32(0x00ff00),
        ("maroon", _) => Rgb::from_u32(0xb03060),
        ("purple", _) => Rgb::from_u32(0xa020f0),
        _ => {
            let [red, green, blue, _] = csscolorparser::parse(&name).ok()?.to_rgba8();
            Rgb([red, green, blue])
        }
    })
}

/// The clues up to the next `:`, and whether there was one.
fn read_section<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    palette: &mut PaletteBuilder,
) -> Result<(Vec<Vec<Run>>, bool)> {
    let mut clues = Vec::new();
    for line in lines.filter(|line| !is_comment(line.text)) {
        if opens_section(&line) {
            return Ok((clues, true));
        }
        let clue = check_line_count(clues.len() + 1).and_then(|()| read_clue(line.text, palette));
        clues.push(clue.map_err(|error| error.at_line(line.number))?);
    }
    Ok((clues, false))
}

fn read_clue(text: &str, palette: &mut PaletteBuilder) -> Result<Vec<Run>> {
    let keys: Vec<char> = [',', ';', '"']
        .into_iter()
        .filter(|key| palette.find(&key.to_string()).is_some())
        .collect();
    let mut clue = Vec::new();
    for word in text.split(|c| is_separator(c) && !keys.contains(&c)).filter(|w| !w.is_empty()) {
        let (digits, suffix) = split_suffix(word);
        let length = number(if digits.is_empty() { word } else { digits })?;
        let color = match (suffix, palette.find(if suffix.is_empty() { "1" } else { suffix })) {
            (_, Some(color)) => color,
            ("", None) if length == 0 => continue,
            ("", None) => {
                let black = palette.black("1")?;
                palette.set_name(black, "black");
                black
            }
            _ => return Err(malformed(format!("the colour of {} is not declared", quoted(word)))),
        };
        clue.push(Run { length, color });
    }
    Ok(clue)
}

fn write(puzzle: &Puzzle, out: &mut Sink) -> Result<()> {
    for key in METADATA {
        if let Some(value) = puzzle.metadata().get(key) {
            writeln!(out, "{key}: {}", Escaped::html(value));
        }
    }
    let palette = puzzle.palette();
    let keys = if puzzle.is_plain() { vec!['0', '1'] } else { symbols(palette, '0') };
    if *palette != Palette::plain() {
        out.push("#d\n");
        for (key, color) in keys.iter().zip(palette.iter()) {
            let display = match key {
                '0' => '.',
                '1' => '*',
                _ => *key,
            };
            writeln!(out, "   {key}:{display}   {}   {}", color.rgb, Escaped::html(&color.name));
        }
    }
    let suffixes = if puzzle.is_plain() { &[][..] } else { &keys };
    let style = ClueStyle { separator: " ", empty: "", suffixes };
    out.push(": rows\n");
    style.write_lines(puzzle.rows(), out);
    out.push(": columns\n");
    style.write_lines(puzzle.columns(), out);
    out.push(": end\n");
    Ok(())
}
