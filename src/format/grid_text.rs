//! An answer to a known puzzle, as a person or a program writes a grid.

use super::rest::cells::characters;
use super::rest::passages::words;
use super::support::source::Source;
use super::support::symbols::{Meaning, meaning_of};
use super::support::{check_file_size, malformed};
use super::text_symbols;
use crate::error::Result;
use crate::puzzle::{BACKGROUND, Picture, Puzzle};

/// What a symbol says. A cross is filled, unless the grid has another sign for that.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Color(u8),
    Cross,
}

/// Lines of nothing but cells, with no other text between them.
#[derive(Default)]
struct Block {
    signs: Vec<Sign>,
    /// The first row of another length than the puzzle's: its line, and its cells.
    ragged: Option<(usize, usize)>,
}

impl Puzzle {
    /// The picture in `text`, for [`is_solution`](Self::is_solution) to grade.
    ///
    /// It takes rows such as `#.#`, `1 0 1` or `[1, 0, 1]`, and our own text drawing, amid any other
    /// text. A colour goes by its name, its letter in our drawings or its index. It fails unless there
    /// is exactly one grid of the puzzle's size. What a symbol means never depends on the clues.
    ///
    /// ```
    /// let puzzle = nonorow::Puzzle::plain(&[[2], [1]], &[[1], [2]])?;
    /// assert!(puzzle.is_solution(&puzzle.parse_picture("My answer:\n##\n.#")?));
    /// assert!(!puzzle.is_solution(&puzzle.parse_picture("[[1, 1], [1, 0]]")?));
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn parse_picture(&self, text: impl AsRef<[u8]>) -> Result<Picture> {
        check_file_size(text.as_ref().len() as u64)?;
        let (width, height) = (self.width(), self.height());
        let blocks = blocks(&Source::new(text.as_ref()), self);
        let is_whole =
            |block: &&Block| block.ragged.is_none() && block.signs.len() == width * height;
        let mut whole = blocks.iter().filter(is_whole);
        let cause = match (whole.next(), blocks.iter().max_by_key(|block| block.signs.len())) {
            (Some(first), _) if whole.all(|other| other.signs == first.signs) => {
                let cross = u8::from(!first.signs.contains(&Sign::Color(1)) && self.is_plain());
                let color =
                    |sign: &Sign| if let Sign::Color(color) = *sign { color } else { cross };
                return Picture::new(width, height, first.signs.iter().map(color).collect());
            }
            (Some(_), _) => format!("there are several different grids of {width}x{height}"),
            (None, Some(&Block { ragged: Some((line, cells)), .. })) => {
                return Err(
                    malformed(format!("a row has {cells} cells, not {width}")).at_line(line)
                );
            }
            (None, largest) => {
                let rows = largest.map_or(0, |block| block.signs.len() / width);
                let symbols = String::from_iter(text_symbols(self.palette()));
                format!("expected {height} rows of {width} cells from {symbols}, and found {rows}")
            }
        };
        Err(malformed(cause))
    }
}

fn blocks(source: &Source, puzzle: &Puzzle) -> Vec<Block> {
    let (width, area) = (puzzle.width(), puzzle.width() * puzzle.height());
    let letters = text_symbols(puzzle.palette());
    let read = |symbols: &mut dyn Iterator<Item = &str>| -> Option<Vec<Sign>> {
        symbols.map(|symbol| sign(symbol, &letters, puzzle)).collect()
    };
    // In our own drawing, the clues above the frame could pass for cells.
    let is_framed = source.raw_lines().any(|line| framed(line.text, width).is_some());
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for line in source.raw_lines() {
        for piece in line.text.split(']') {
            let unlabelled = piece.rsplit(['[', ':']).next().unwrap_or(piece);
            let row = match is_framed {
                true => framed(piece, width).and_then(|mut symbols| read(&mut symbols)),
                false => read(&mut words(unlabelled))
                    .or_else(|| read(&mut words(unlabelled).flat_map(characters))),
            };
            let is_heading = piece.contains("|--") || piece.trim_end().ends_with(':');
            match row.filter(|_| !is_heading) {
                Some(row) if row.len() == width || row.len() == area => block.signs.extend(row),
                // A blank line, the comma between two lists, or a rule.
                Some(_) if words(unlabelled).flat_map(str::chars).all(|sign| sign == '-') => {}
                Some(row) => _ = block.ragged.get_or_insert((line.number, row.len())),
                None if block.signs.is_empty() => block.ragged = None,
                None => blocks.push(std::mem::take(&mut block)),
            }
        }
    }
    blocks.push(block);
    blocks
}

/// The cells of a row between two bars. Each takes as many characters, and a space is a blank.
fn framed(line: &str, width: usize) -> Option<impl Iterator<Item = &str>> {
    let cells = line.split_once('|')?.1.trim_end().strip_suffix('|')?;
    let step = cells.len() / width;
    let is_row =
        cells.is_ascii() && !cells.contains('|') && step > 0 && step * width == cells.len();
    let cell = move |column: usize| cells[column * step..][..step].trim();
    let cells = (0..width).map(cell).map(|cell| if cell.is_empty() { "." } else { cell });
    (is_row && cells.clone().all(|cell| cell.len() == 1)).then_some(cells)
}

fn sign(symbol: &str, letters: &[char], puzzle: &Puzzle) -> Option<Sign> {
    let palette = puzzle.palette();
    let named = palette.iter().position(|color| color.name == symbol);
    let lettered = || letters.iter().position(|&letter| symbol.parse() == Ok(letter));
    // `01` is two cells, and so is `10` unless there are that many colours.
    let numbered = || symbol.parse().ok().filter(|index: &usize| index.to_string() == symbol);
    let color = named.or_else(lettered).or_else(numbered).filter(|&index| index < palette.len());
    match (color, meaning_of(symbol)) {
        (Some(color), _) => Some(Sign::Color(color as u8)),
        (None, Meaning::Blank) => Some(Sign::Color(BACKGROUND)),
        (None, Meaning::Filled) if puzzle.is_plain() => Some(Sign::Color(1)),
        (None, Meaning::Cross) => Some(Sign::Cross),
        _ => None,
    }
}
