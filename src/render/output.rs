//! Where a drawing or a book goes: to a stream, or into memory up to a limit.

use std::io::{self, BufWriter, Write};

use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::limits::MAX_FILE_BYTES;

pub(super) fn stream(
    out: &mut dyn Write,
    write: &dyn Fn(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write(&mut out).and_then(|()| out.flush()).map_err(Error::io)
}

/// What `write` writes, unless that is more than a file may hold.
pub(super) fn collect(what: &str, write: &dyn Fn(&mut dyn Write) -> Result<()>) -> Result<Vec<u8>> {
    let mut bytes = Bytes(Vec::new());
    match write(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::Io => {
            let most = MAX_FILE_BYTES >> 20;
            let cause =
                format!("the {what} is too large to hold in memory: the limit is {most} MiB");
            Err(Error::new(ErrorKind::Limit, cause))
        }
        written => written.map(|()| bytes.0),
    }
}

struct Bytes(Vec<u8>);

impl Write for Bytes {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let length = self.0.len() + more.len();
        if length > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.try_reserve_exact(length.next_power_of_two() - self.0.len())?;
        self.0.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
