//! Statuses, the error object, and the one guard against panics.

use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::pointers::{OutHandle, free, optional};
use super::view::c_text;
use crate::{Error, ErrorKind, Result};

/// Success.
pub const NONOROW_OK: i32 = 0;
/// An argument is NULL, out of range, or does not agree with another.
pub const NONOROW_ERROR_INVALID_ARGUMENT: i32 = 1;
/// A limit was passed, such as NONOROW_MAX_SIDE.
pub const NONOROW_ERROR_LIMIT: i32 = 2;
/// A file's content cannot be read.
pub const NONOROW_ERROR_PARSE: i32 = 3;
/// A file could not be read or written, or a write callback failed.
pub const NONOROW_ERROR_IO: i32 = 4;
/// The format cannot hold this puzzle, or the file holds a kind that we do not solve.
pub const NONOROW_ERROR_UNSUPPORTED: i32 = 5;
/// The request has no answer, such as the picture of a puzzle without a solution.
pub const NONOROW_ERROR_IMPOSSIBLE: i32 = 6;
/// A time limit, work limit or cancellation came first, and there is no partial answer.
pub const NONOROW_ERROR_STOPPED: i32 = 7;
/// A bug in the library. The handles that the call was given can still be freed.
pub const NONOROW_ERROR_INTERNAL: i32 = 8;

/// Why a call failed.
pub struct nonorow_error {
    status: i32,
    message: Vec<u8>,
    line: usize,
}

impl From<Error> for nonorow_error {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidArgument => NONOROW_ERROR_INVALID_ARGUMENT,
            ErrorKind::Limit => NONOROW_ERROR_LIMIT,
            ErrorKind::Parse => NONOROW_ERROR_PARSE,
            ErrorKind::Io => NONOROW_ERROR_IO,
            ErrorKind::Unsupported => NONOROW_ERROR_UNSUPPORTED,
            ErrorKind::Impossible => NONOROW_ERROR_IMPOSSIBLE,
            ErrorKind::Stopped => NONOROW_ERROR_STOPPED,
        };
        Self { status, message: c_text(&error.to_string()), line: error.line().unwrap_or(0) }
    }
}

/// Runs `body`, and keeps a panic from reaching C.
pub fn catch<T>(body: impl FnOnce() -> T) -> Result<T, nonorow_error> {
    catch_unwind(AssertUnwindSafe(body)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        let message = c_text(&format!("a bug in nonorow: {cause}"));
        nonorow_error { status: NONOROW_ERROR_INTERNAL, message, line: 0 }
    })
}

/// Runs the body of an export, and reports how it ended.
pub unsafe fn guard(error: *mut *mut nonorow_error, body: impl FnOnce() -> Result<()>) -> i32 {
    let error = OutHandle::optional(error);
    let Err(failure) = catch(body).and_then(|ended| Ok(ended?)) else { return NONOROW_OK };
    let status = failure.status;
    error.give(failure);
    status
}

/// The status that the failed call returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_error_get_status(error: *const nonorow_error) -> i32 {
    optional(error).map_or(NONOROW_OK, |error| error.status)
}

/// A sentence that names the cause and, for a file, the file and the line. "" for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_error_get_message(error: *const nonorow_error) -> *const c_char {
    optional(error).map_or(c"".as_ptr(), |error| error.message.as_ptr().cast())
}

/// The line of the file at fault, counting from 1, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_error_get_line(error: *const nonorow_error) -> usize {
    optional(error).map_or(0, |error| error.line)
}

/// Frees an error and its message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_error_free(error: *mut nonorow_error) {
    free(error);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        let mut error = std::ptr::null_mut();
        // SAFETY: `error` is a valid output, and then a live handle until it is freed.
        unsafe {
            assert_eq!(guard(&raw mut error, || panic!("on purpose")), NONOROW_ERROR_INTERNAL);
            let message = std::ffi::CStr::from_ptr(nonorow_error_get_message(error));
            assert_eq!(message, c"a bug in nonorow: on purpose");
            nonorow_error_free(error);
        }
    }
}
