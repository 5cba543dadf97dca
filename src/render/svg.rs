//! SVG. It has no style sheet and no ids, so that many can share one page.

use std::fmt;
use std::io::{self, Write};

use super::canvas::{Area, Canvas, Label};
use super::caption::tidy;
use super::drawing::Drawing;
use super::layout::{CELL, Layout};
use super::sheet::paint;
use super::symbols::{self, Symbol};
use crate::format::escape_xml;
use crate::puzzle::Rgb;

const FONT_SIZE: usize = 17;

struct Svg<'w> {
    out: &'w mut dyn Write,
    /// After a failure, nothing more is written.
    written: io::Result<()>,
}

impl Svg<'_> {
    /// What `write!` calls.
    fn write_fmt(&mut self, text: fmt::Arguments) {
        if self.written.is_ok() {
            self.written = self.out.write_fmt(text);
        }
    }

    /// Opens a `text` element that is in the middle of `area`.
    fn open_text(&mut self, area: Area, size: usize) {
        let x = area.x as f64 + area.width as f64 / 2.0;
        // A digit or a capital is about 0.7 of the size high.
        let y = area.y + (area.height + size * 7 / 10).div_ceil(2);
        write!(self, r#"<text x="{x}" y="{y}""#);
        if size != FONT_SIZE {
            write!(self, r#" font-size="{size}""#);
        }
    }
}

impl Canvas for Svg<'_> {
    fn fill(&mut self, Area { x, y, width, height }: Area, rgb: Rgb) {
        writeln!(self, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{rgb}"/>"#);
    }

    fn number(&mut self, area: Area, digits: &str, rgb: Rgb) {
        // A digit is about 0.6 of the size wide.
        self.open_text(area, FONT_SIZE.min(area.width * 3 / 2 / digits.len()));
        writeln!(self, r#" fill="{rgb}">{digits}</text>"#);
    }

    fn symbol(&mut self, Area { x, y, width, .. }: Area, symbol: Symbol, rgb: Rgb) {
        let scale = width as f64 / symbols::SIDE as f64;
        write!(self, r#"<path transform="translate({x} {y})scale({scale})" d=""#);
        for outline in symbol {
            write!(self, "M");
            outline.iter().for_each(|(x, y)| write!(self, "{x},{y} "));
            write!(self, "z");
        }
        let rule = if symbol.len() > 1 { r#" fill-rule="evenodd""# } else { "" };
        writeln!(self, r#""{rule} fill="{rgb}"/>"#);
    }

    fn frame(&mut self, area: Area, thickness: usize, rgb: Rgb) {
        write!(self, r#"<path d=""#);
        for Area { x, y, width, height } in [area, area.inset(thickness, thickness)] {
            write!(self, "M{x},{y}h{width}v{height}h-{width}z");
        }
        writeln!(self, r#"" fill-rule="evenodd" fill="{rgb}"/>"#);
    }

    fn words(&mut self, Label { area, is_centred, font_size, text }: &Label) {
        self.open_text(if *is_centred { *area } else { Area { width: 0, ..*area } }, *font_size);
        let style = if *is_centred { "unicode-bidi:plaintext" } else { "text-anchor:start" };
        writeln!(self, r#" style="{style}">{}</text>"#, escape_xml(text));
    }
}

pub(super) fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    let scale = drawing.cell_size.unwrap_or(CELL) as f64 / CELL as f64;
    let title = tidy(drawing.puzzle.metadata().get("title").unwrap_or_default());
    write_scaled(drawing, &Layout::new(drawing, CELL, true), scale, "", &title, out)
}

/// Shows each pixel of `layout` as `scale` of `unit`. A browser shows `name` under the pointer.
pub(super) fn write_scaled(
    drawing: &Drawing,
    layout: &Layout,
    scale: f64,
    unit: &str,
    name: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Layout { width, height, .. } = *layout;
    let [across, down] =
        [width, height].map(|pixels| (pixels as f64 * scale * 100.0).round() / 100.0);
    let mut svg = Svg { out, written: Ok(()) };
    writeln!(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}{unit}\" height=\"{down}{unit}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" \
         font-size=\"{FONT_SIZE}\" text-anchor=\"middle\">"
    );
    if !name.is_empty() {
        writeln!(svg, "<title>{}</title>", escape_xml(name));
    }
    paint(drawing, layout, &mut svg);
    writeln!(svg, "</svg>");
    svg.written
}
