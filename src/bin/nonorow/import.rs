//! The flags that make a puzzle of an ordinary image.

use nonorow::{ImageImport, ImportGoal, Rgb};

use crate::values::{self, one_of};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Images (PNG, JPEG, GIF, BMP, WebP)")]
#[group(id = "import", multiple = true, conflicts_with_all = ["format", "index", "transpose"])]
pub struct Import {
    /// The cells across and down. In 30x or x20 the other side keeps its proportion, and auto
    /// finds the grid of enlarged pixel art [default: 30 on the longer side, or a cell for each pixel
    /// up to 100]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// The most colours beside the background [default: 1]
    #[arg(long, value_name = "N")]
    colors: Option<usize>,
    /// Use exactly these colours, on white, such as '#000,#d22'
    #[arg(long, value_name = "COLORS", value_delimiter = ',', conflicts_with = "colors")]
    palette: Vec<Rgb>,
    /// In a plain puzzle, fill the cells that are at most this bright, from 0 to 255
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
    /// In a plain puzzle, swap filled and blank
    #[arg(long)]
    invert: bool,
    /// In a plain puzzle, fill the whole subject and all that it encloses
    #[arg(long)]
    silhouette: bool,
    /// Use only these pixels: the left edge, the top edge, a width and a height
    #[arg(long, value_name = "X,Y,W,H", value_parser = crop)]
    crop: Option<[usize; 4]>,
    /// Keep the empty margins
    #[arg(long)]
    no_trim: bool,
    /// Change the least sure cells until the puzzle is unique, or solvable by line logic alone
    /// [default: unique, or none where a pixel is a cell]
    #[arg(long, value_name = "NAME", value_parser = one_of::<ImportGoal>(["unique", "line", "none"]))]
    goal: Option<ImportGoal>,
    /// Make it this hard for a person, from 1 to 5. Without --size, this picks the size
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Print the size, the palette and the changes as one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy)]
enum Size {
    Auto,
    Cells(usize, usize),
}

impl Import {
    pub fn settings(&self) -> ImageImport {
        let mut import = ImageImport::new()
            .with_invert(self.invert)
            .with_silhouette(self.silhouette)
            .with_trim(!self.no_trim);
        import = match self.size {
            Some(Size::Auto) => import.with_auto_size(),
            Some(Size::Cells(width, height)) => import.with_size(width, height),
            None => import,
        };
        if let Some(count) = self.colors {
            import = import.with_colors(count);
        }
        if !self.palette.is_empty() {
            import = import.with_palette(&self.palette);
        }
        if let Some(brightness) = self.threshold {
            import = import.with_threshold(brightness);
        }
        if let Some([left, top, width, height]) = self.crop {
            import = import.with_crop(left, top, width, height);
        }
        if let Some(goal) = self.goal {
            import = import.with_goal(goal);
        }
        if let Some(level) = self.level {
            import = import.with_level(level);
        }
        import
    }

    /// What cells are changed for.
    pub fn aim(&self) -> &'static str {
        match (self.level, self.goal) {
            (Some(_), _) => "to reach the level",
            (None, Some(_)) => "to meet the goal",
            (None, None) => "to make it unique",
        }
    }
}

fn size(text: &str) -> Result<Size, String> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(Size::Auto);
    }
    let (width, height) = values::size(text).map_err(|cause| format!("{cause}, or auto"))?;
    Ok(Size::Cells(width, height))
}

/// Also as ImageMagick has it: `WxH+X+Y`.
fn crop(text: &str) -> Result<[usize; 4], &'static str> {
    let numbers = |marks: &[char]| {
        let numbers = text.split(marks).map(|number| number.trim().parse().ok());
        <[usize; 4]>::try_from(numbers.collect::<Option<Vec<_>>>()?).ok()
    };
    let geometry = || numbers(&['x', '+']).map(|[width, height, x, y]| [x, y, width, height]);
    numbers(&[',']).or_else(geometry).ok_or("it takes four numbers of pixels, such as 10,0,200,150")
}
