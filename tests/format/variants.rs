//! Files as people save them read the same as clean ones.

use nonorow::{Format, parse};

use crate::{essence, example, written};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn variants(text: &str, format: Format) -> Vec<(&'static str, Vec<u8>)> {
    use Format::*;
    let mut texts = vec![
        ("CR LF", text.replace('\n', "\r\n")),
        ("CR", text.replace('\n', "\r")),
        ("a byte order mark", format!("\u{feff}{text}")),
        ("trailing blanks", text.replace('\n', " \t\n")),
        ("no final newline", text.trim_end().into()),
        ("blank lines around", format!("\n\n{text}\n\n")),
        ("a code fence", format!("```text\n{text}```\n")),
        ("a title", format!("Homework for week 3\n{text}")),
        ("a comment", format!("# from the puzzle club\n\n{text}")),
    ];
    if matches!(format, Nonogrid | Nin | Mk | Cwd | Tournament | Non | Olsak | Pbm) {
        let gaps =
            [("tabs", "\t"), ("commas", ", "), ("semicolons", ";"), ("hard spaces", "\u{a0}")];
        let regap = |gap| {
            let line = |line: &str| match line.starts_with(|c: char| c.is_ascii_digit()) {
                true => line.replace([' ', ',', '\t'], gap) + "\n",
                false => format!("{line}\n"),
            };
            text.lines().map(line).collect()
        };
        texts.extend(gaps.map(|(name, gap)| (name, regap(gap))));
    }
    if matches!(format, Non | Json | Ipuz | Xml | Olsak) {
        let keys = ["width", "height", "rows", "columns", "goal", "puzzle", "clues", "count", "#d"];
        let shout = |text: String, key: &str| text.replace(key, &key.to_uppercase());
        texts.push(("capitals", keys.into_iter().fold(text.into(), shout)));
    }
    let mut files: Vec<_> = texts.into_iter().map(|(name, text)| (name, text.into())).collect();
    files.push(("UTF-16 LE", utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)));
    files.push(("UTF-16 BE", utf16(text, u16::to_be_bytes)));
    files.push(("Latin-1", [b"Caf\xe9 au lait\n", text.as_bytes()].concat()));
    files
}

#[test]
fn every_text_format_survives_every_way_of_saving() {
    let mut failures = Vec::new();
    for puzzle in [example("teacup"), example("sailboat")] {
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Png) {
            if !puzzle.is_plain() && !crate::round_trip::COLORED.contains(&format) {
                continue;
            }
            let clean = String::from_utf8(written(&puzzle, format)).unwrap();
            for (name, bytes) in variants(&clean, format) {
                for named in [None, Some(format)] {
                    match parse(&bytes, None, named, None) {
                        Ok(read) if essence(&read) == essence(&puzzle) => {}
                        other => failures.push(format!("{format} with {name}: {:?}", other.err())),
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
