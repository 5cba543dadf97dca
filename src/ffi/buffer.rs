//! Text or bytes that a call made.

use std::ffi::c_char;

use super::error::{guard, nonorow_error};
use super::pointers::{OutHandle, free, optional, text};
use crate::format::printable;

/// Text or bytes that a call made, such as a drawing or the content of a file.
pub struct nonorow_buffer(Vec<u8>);

impl<T: Into<Vec<u8>>> From<T> for nonorow_buffer {
    fn from(content: T) -> Self {
        let mut bytes = content.into();
        // A full vector would double.
        bytes.reserve_exact(1);
        bytes.push(0);
        Self(bytes)
    }
}

/// The content. A NUL follows it, so text can be used as a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_buffer_get_data(buffer: *const nonorow_buffer) -> *const c_char {
    optional(buffer).map_or(std::ptr::null(), |buffer| buffer.0.as_ptr().cast())
}

/// The number of bytes, without the NUL that follows them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_buffer_get_size(buffer: *const nonorow_buffer) -> usize {
    optional(buffer).map_or(0, |buffer| buffer.0.len() - 1)
}

/// Frees a buffer and its content.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_buffer_free(buffer: *mut nonorow_buffer) {
    free(buffer);
}

/// Text from a file, such as a title, with its control codes spelled out: safe for a terminal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_text_printable(
    raw: *const c_char,
    safe: *mut *mut nonorow_buffer,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(safe, "safe")?.give(printable(text(raw, "raw")?));
        Ok(())
    })
}
