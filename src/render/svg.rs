//! SVG. It has no style sheet and no ids, so that many can share one page.

use std::fmt::Write;

use super::Drawing;
use super::sheet::{Area, CELL, Canvas, Sheet};
use crate::Rgb;
use crate::format::escape_xml;

const FONT_SIZE: usize = 17;

struct Svg(String);

impl Canvas for Svg {
    fn fill(&mut self, Area { x, y, width, height }: Area, rgb: Rgb) {
        let _ = writeln!(
            self.0,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{rgb}"/>"#
        );
    }

    fn number(&mut self, area: Area, number: u32, rgb: Rgb) {
        let digits = number.to_string();
        // A digit is about 0.6 of the size wide, and 0.7 high.
        let size = FONT_SIZE.min(area.width * 3 / 2 / digits.len());
        let x = area.x as f32 + area.width as f32 / 2.0;
        let y = area.y + (area.height + size * 7 / 10).div_ceil(2);
        let _ = write!(self.0, r#"<text x="{x}" y="{y}""#);
        if size != FONT_SIZE {
            let _ = write!(self.0, r#" font-size="{size}""#);
        }
        let _ = writeln!(self.0, r#" fill="{rgb}">{digits}</text>"#);
    }
}

pub fn render(drawing: &Drawing) -> String {
    let sheet = Sheet::new(drawing, CELL);
    let (width, height) = sheet.size();
    let mut svg = Svg(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
         font-size=\"{FONT_SIZE}\" text-anchor=\"middle\">\n"
    ));
    if let Some(title) = drawing.puzzle.metadata().get("title") {
        let _ = writeln!(svg.0, "<title>{}</title>", escape_xml(title));
    }
    sheet.paint(&mut svg);
    svg.0 + "</svg>\n"
}
