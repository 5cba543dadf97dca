//! One line of JSON, written straight into a buffer: a value for each cell would cost more than
//! solving an easy puzzle.

use nonorow::{Grid, LineId, Palette};
use serde_json::{Value, json};

/// An object whose keys are still being added.
pub struct Object(Vec<u8>);

impl Object {
    pub fn new() -> Self {
        Self(vec![b'{'])
    }

    pub fn field(&mut self, key: &str, value: impl Into<Value>) -> &mut Self {
        self.key(key);
        // JSON lets DEL and the C1 controls stand unescaped, but terminals obey them.
        for character in value.into().to_string().chars() {
            if character.is_control() {
                self.0.extend(format!("\\u{:04x}", u32::from(character)).bytes());
            } else {
                self.0.extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
        }
        self
    }

    pub fn palette(&mut self, palette: &Palette) -> &mut Self {
        let colors = palette.iter().map(|c| json!({"name": c.name, "rgb": c.rgb.to_string()}));
        self.field("palette", Value::from_iter(colors))
    }

    pub fn grid<T: Copy + Into<Option<u8>>>(&mut self, key: &str, grid: &Grid<T>) -> &mut Self {
        self.key(key);
        write_grid(&mut self.0, grid);
        self
    }

    pub fn grids(&mut self, key: &str, grids: &[Grid<u8>]) -> &mut Self {
        self.key(key);
        write_list(&mut self.0, grids, write_grid);
        self
    }

    pub fn into_line(mut self) -> Vec<u8> {
        self.0.extend(b"}\n");
        self.0
    }

    fn key(&mut self, key: &str) {
        if self.0.len() > 1 {
            self.0.push(b',');
        }
        for part in ["\"", key, "\":"] {
            self.0.extend(part.bytes());
        }
    }
}

/// The line that stands in for a result when a file fails.
pub fn error(file: &str, cause: &str) -> Vec<u8> {
    let mut object = Object::new();
    object.field("file", file).field("error", cause);
    object.into_line()
}

pub fn line(line: LineId) -> Value {
    json!({"axis": line.axis.to_string(), "index": line.index})
}

pub fn lines(lines: &[LineId]) -> Value {
    lines.iter().copied().map(line).collect()
}

fn write_grid<T: Copy + Into<Option<u8>>>(out: &mut Vec<u8>, grid: &Grid<T>) {
    out.reserve(2 * (grid.width() + 1) * grid.height() + 1);
    write_list(out, grid.rows(), |out, row| {
        write_list(out, row, |out, &cell| match cell.into() {
            None => out.extend(b"null"),
            Some(color @ 0..10) => out.push(b'0' + color),
            Some(color) => out.extend(color.to_string().bytes()),
        });
    });
}

fn write_list<T>(
    out: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut Vec<u8>, T),
) {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write_item(out, item);
    }
    out.push(b']');
}
