//! The cancel token.

use super::error::{NONOROW_ERROR_INVALID_ARGUMENT, NONOROW_OK, guard, nonorow_error};
use super::pointers::{OutHandle, free, optional};
use crate::solve::CancelToken;

/// Stops the calls whose options hold it. Once tripped, it stays tripped.
#[derive(Default)]
pub struct nonorow_token(pub(super) CancelToken);

/// A token that is not tripped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_token_new(
    token: *mut *mut nonorow_token,
    error: *mut *mut nonorow_error,
) -> i32 {
    guard(error, || {
        OutHandle::new(token, "token")?.give(nonorow_token::default());
        Ok(())
    })
}

/// Trips the token. It is one atomic store, so any thread, callback or signal handler may call
/// it. Returns NONOROW_OK, or NONOROW_ERROR_INVALID_ARGUMENT for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_token_cancel(token: *const nonorow_token) -> i32 {
    // No guard: an error's message would allocate, which a signal handler must not.
    let Some(token) = optional(token) else { return NONOROW_ERROR_INVALID_ARGUMENT };
    token.0.cancel();
    NONOROW_OK
}

/// Whether the token was tripped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_token_get_cancelled(token: *const nonorow_token) -> i32 {
    optional(token).is_some_and(|token| token.0.is_cancelled()).into()
}

/// Frees a token. Options that hold it stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nonorow_token_free(token: *mut nonorow_token) {
    free(token);
}
