//! Plain words for colours, whatever a file calls them.

use super::{Palette, Rgb};

const BASIC_WORDS: [&str; 15] = [
    "black",
    "grey",
    "gray",
    "white",
    "red",
    "orange",
    "brown",
    "beige",
    "yellow",
    "olive",
    "green",
    "turquoise",
    "blue",
    "purple",
    "pink",
];

impl Palette {
    /// A plain English word or two for each colour, all different: "red", "dark blue".
    ///
    /// A colour keeps its name if that is a basic colour word, and is otherwise called by its look.
    /// Colours that would share a word are told apart by how light they are. The background is "blank".
    ///
    /// ```
    /// use nonorow::{Color, Palette};
    ///
    /// let color = |hex: &str| Color::new(hex, hex.parse().unwrap());
    /// let palette = Palette::new(["#fff", "#fde3b4", "#8cf", "#008"].map(color).into())?;
    /// assert_eq!(palette.color_words(), ["blank", "beige", "light blue", "dark blue"]);
    /// # Ok::<(), nonorow::Error>(())
    /// ```
    pub fn color_words(&self) -> Vec<String> {
        let basic = |index: usize| {
            let named =
                BASIC_WORDS.into_iter().find(|word| self[index].name.eq_ignore_ascii_case(word));
            named.map_or_else(
                || basic_word(self[index].rgb),
                |w| if w == "gray" { "grey" } else { w },
            )
        };
        let words: Vec<&str> = (0..self.len()).map(basic).collect();
        let lightness = |index: usize| (lightness(self[index].rgb), index);
        let word = |index: usize| {
            let alike = (1..self.len()).filter(|&other| words[other] == words[index]);
            let darker = alike.clone().filter(|&other| lightness(other) < lightness(index));
            shade(words[index], darker.count(), alike.count())
        };
        ["blank".into()].into_iter().chain((1..self.len()).map(word)).collect()
    }
}

/// The name of one of `count` colours that share `word`, of which `darker` are darker.
fn shade(word: &str, darker: usize, count: usize) -> String {
    let shades: &[&str] = match (count, word) {
        (1, _) => return word.into(),
        (2, "black") => return ["black", "charcoal"][darker].into(),
        (2, "white") => return ["off-white", "white"][darker].into(),
        (2, _) => &["dark", "light"],
        (3, _) => &["dark", "medium", "light"],
        (4, _) => &["darkest", "dark", "light", "lightest"],
        (5, _) => &["darkest", "dark", "medium", "light", "lightest"],
        _ => return format!("{word} (shade {})", darker + 1),
    };
    format!("{} {word}", shades[darker])
}

fn lightness(Rgb([red, green, blue]): Rgb) -> u32 {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
}

fn basic_word(Rgb(channels): Rgb) -> &'static str {
    let [red, green, blue] = channels.map(i32::from);
    let (value, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = value - least;
    if chroma < 24 || value < 45 {
        return match value {
            ..60 => "black",
            60..232 => "grey",
            _ => "white",
        };
    }
    let degrees = match value {
        _ if value == red => 60 * (green - blue) / chroma,
        _ if value == green => 120 + 60 * (blue - red) / chroma,
        _ => 240 + 60 * (red - green) / chroma,
    };
    let (is_dark, is_pale) = (value < 175, 100 * chroma < 45 * value);
    match degrees.rem_euclid(360) {
        ..14 | 345.. if is_pale && !is_dark => "pink",
        ..14 if is_dark && 100 * chroma < 60 * value => "brown",
        ..14 | 345.. => "red",
        14..45 if is_dark => "brown",
        14..45 if is_pale => "beige",
        14..45 => "orange",
        45..70 if is_dark => "olive",
        45..70 => "yellow",
        70..165 => "green",
        165..192 => "turquoise",
        192..255 => "blue",
        255..295 => "purple",
        _ if is_dark => "purple",
        _ => "pink",
    }
}
