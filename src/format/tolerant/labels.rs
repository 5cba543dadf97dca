//! The words that people put above and beside their clues.

use crate::puzzle::Axis;

/// What a heading, a key or a variable's name says of the list below it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label {
    pub axis: Axis,
    /// `horizontal` is not: to some it is the rows, and to others the clues along the top.
    pub is_clear: bool,
}

/// A longer line is prose.
const LONGEST_HEADING: usize = 120;

// `ver` and `hor` are the keys of one well-known solver, and say how the list itself runs.
const ROWS: &str = "row rows left side across ver zeile zeilen reihen ligne lignes fila filas \
    linha linhas righe rij rijen wiersze rivit rader radky řádky строки ряды 行 행";
const COLUMNS: &str = "col cols column columns colum colums top down hor spalte spalten colonne \
    colonnes columna columnas coluna colunas kolom kolommen kolumny sarakkeet kolonner sloupce \
    столбцы колонки 列 열";
const PERHAPS_ROWS: &str = "horizontal horizontals horiz lines";
const PERHAPS_COLUMNS: &str = "vertical verticals vert up upper";
const CLUES: &str = "clue clues hint hints rule rules constraint constraints data values vals \
    numbers nums blocks runs groups counts spec specs args info list axis";
const COUNTS: &str = "n nb no nr num number of count total grid board puzzle";
const SOLUTIONS: &str = "solution solutions solved answer goal";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Enough for the words above. The whole of Unicode's table would add 6 kB to every web page.
fn lower(letter: char) -> char {
    match letter {
        'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        'Ř' => 'ř',
        'Á' => 'á',
        _ => letter.to_ascii_lowercase(),
    }
}

/// The words of `rowClues`, `ROW_CLUES` or `# Row clues:`, in lower case.
fn words_of(text: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for letter in text.chars().filter(|_| text.len() <= LONGEST_HEADING).take(LONGEST_HEADING) {
        let starts =
            !previous.is_alphabetic() || (previous.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphabetic() => {}
            Some(word) if !starts => word.push(lower(letter)),
            _ => words.push(lower(letter).into()),
        }
        previous = letter;
    }
    words
}

/// `rowclues` without its `clues`.
fn stem(word: &str) -> &str {
    CLUES.split(' ').find_map(|ending| word.strip_suffix(ending)).unwrap_or(word)
}

/// The axis that `text` names, unless it names both.
pub fn label_of(text: &str) -> Option<Label> {
    let words = words_of(text);
    let stems: Vec<&str> = words.iter().map(|word| stem(word)).filter(|s| !s.is_empty()).collect();
    let has = |known| stems.iter().any(|stem| is_among(known, stem));
    let label = |is_row, is_clear| {
        Some(Label { axis: if is_row { Axis::Row } else { Axis::Column }, is_clear })
    };
    match (has(ROWS), has(COLUMNS), has(PERHAPS_ROWS), has(PERHAPS_COLUMNS)) {
        (true, true, ..) => None,
        (rows, columns, ..) if rows != columns => label(rows, true),
        (_, _, rows, columns) if rows != columns => label(rows, false),
        _ => match stems[..] {
            ["r" | "h" | "x"] => label(true, false),
            ["c" | "v" | "y"] => label(false, false),
            _ => None,
        },
    }
}

/// The axis whose lines `key` counts, as `height` and `numRows` do the rows.
pub fn counted_axis(key: &str) -> Option<Axis> {
    let words = words_of(key);
    let mut rest = words.iter().filter(|word| !is_among(COUNTS, word));
    let (word, None) = (rest.next()?, rest.next()) else { return None };
    match &**word {
        "height" | "rows" | "nrows" | "numrows" | "rowcount" => Some(Axis::Row),
        "width" | "cols" | "columns" | "ncols" | "numcols" | "colcount" => Some(Axis::Column),
        "row" if words.len() > 1 => Some(Axis::Row),
        "col" | "column" if words.len() > 1 => Some(Axis::Column),
        _ => None,
    }
}

/// Whether what follows is the answer, which the clues do not need.
pub fn names_solution(text: &str) -> bool {
    words_of(text).iter().any(|word| is_among(SOLUTIONS, word))
}

pub fn names_colors(text: &str) -> bool {
    words_of(text).iter().any(|word| word.contains("color") || word.contains("colour"))
}
