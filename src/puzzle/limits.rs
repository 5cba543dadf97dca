//! The largest inputs accepted. Past one, a call refuses before it allocates.

use crate::error::{Error, ErrorKind, Result};

/// Cells in a row or a column.
pub const MAX_SIDE: usize = 2000;
/// Colours in a palette, with the background.
pub const MAX_COLORS: usize = 64;
/// Bytes in a file, after decompression.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// Levels of nesting in JSON and XML.
pub const MAX_NESTING: usize = 64;

pub(crate) fn check_size(width: usize, height: usize) -> Result<()> {
    if width > MAX_SIDE || height > MAX_SIDE {
        let cause = format!("{width}x{height} is over the limit of {MAX_SIDE} cells a side");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    if width == 0 || height == 0 {
        let cause = format!("a puzzle needs at least one row and one column, not {width}x{height}");
        return Err(Error::invalid(cause));
    }
    Ok(())
}

pub(crate) fn check_colors(count: usize) -> Result<()> {
    if count > MAX_COLORS {
        let cause =
            format!("{count} colours is over the limit of {MAX_COLORS}, with the background");
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(())
}
