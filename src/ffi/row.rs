//! The course's `print_row`, to C's `stdout` or to a callback.

use std::ffi::{c_char, c_void};
use std::io;

use super::error::{catch, guard, nonorow_error};
use super::pointers::{Out, array, required};
use crate::{Error, ErrorKind, write_row};

/// The most regions that nonorow_row_write takes.
pub const NONOROW_MAX_REGIONS: usize = 16777216;

/// Takes the next `size` bytes of a text, which do not end in a NUL. Returns 0, or else fails.
pub type nonorow_write_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, text: *const c_char, size: usize) -> i32>;

unsafe extern "C" {
    #[cfg_attr(any(target_vendor = "apple", target_os = "freebsd"), link_name = "__stdoutp")]
    static mut stdout: *mut libc::FILE;
    fn flockfile(file: *mut libc::FILE);
    fn funlockfile(file: *mut libc::FILE);
}

/// A function that takes all of the bytes, or says that it could not.
struct Sink<F>(F);

impl<F: FnMut(&[u8]) -> bool> io::Write for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0(bytes) { Ok(bytes.len()) } else { Err(io::ErrorKind::Other.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Prints one row of `width` cells and a newline to `stdout`: X for each cell that is filled in
/// every placement of the regions r1 to r4, and . for the others. A region of 0 does not exist.
///
/// Returns 1. If the regions do not fit, one is negative, or `width` is below 1, it prints nothing
/// and returns 0. A failed write shows in `ferror(stdout)` and does not change what is returned.
/// Any width takes constant memory, and rows from different threads do not mix.
#[unsafe(no_mangle)]
pub extern "C" fn print_row(r1: i32, r2: i32, r3: i32, r4: i32, width: i32) -> i32 {
    // SAFETY: `stdout` is C's open stream, read afresh because a program may assign to it. Nothing
    // unwinds between the lock and the unlock, and `fwrite` is given the length of the slice.
    let written = unsafe {
        let stream = stdout;
        let mut sink = Sink(|bytes: &[u8]| {
            libc::fwrite(bytes.as_ptr().cast(), 1, bytes.len(), stream) == bytes.len()
        });
        flockfile(stream);
        let written = catch(|| write_row(&mut sink, &[r1, r2, r3, r4], width));
        funlockfile(stream);
        written
    };
    // Only a row that fits is written, so a failed write means that it fits.
    written.is_ok_and(|fits| fits.unwrap_or(true)).into()
}

/// As print_row, for any number of regions, with the text passed to `write` in pieces.
///
/// *fits receives what print_row would return. If `write` fails, so does the call, with
/// NONOROW_ERROR_IO. `context` is passed on to `write`, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_row_write(
    regions: *const i32,
    region_count: usize,
    width: i32,
    write: nonorow_write_callback,
    context: *mut c_void,
    fits: *mut i32,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        let (fits, write) = (Out::new(fits, "fits")?, required(write, "write")?);
        let regions = array(regions, region_count, NONOROW_MAX_REGIONS, "regions")?;
        let mut sink = Sink(|text: &[u8]| write(context, text.as_ptr().cast(), text.len()) == 0);
        let written = write_row(&mut sink, regions, width);
        let written = written.map_err(|_| Error::new(ErrorKind::Io, "`write` failed"))?;
        fits.set(written.into());
        Ok(())
    })
}
