//! The course's `print_row`, which needs nothing but C's `stdout`.
//!
//! This is no module of `ffi`. `make dropin` compiles it alone into `mp4.o`, and
//! `packaging/c_library` compiles it into an object of its own in the libraries, so that a program
//! may bring another `print_row`.

/// cbindgen:ignore
#[path = "../line/row.rs"]
mod row;

/// cbindgen:ignore
mod stdio {
    use std::ffi::c_void;

    /// C's `FILE *`.
    type Stream = *mut c_void;

    unsafe extern "C" {
        pub fn fwrite(bytes: *const u8, size: usize, count: usize, stream: Stream) -> usize;
        #[cfg_attr(windows, link_name = "_lock_file")]
        pub fn flockfile(stream: Stream);
        #[cfg_attr(windows, link_name = "_unlock_file")]
        pub fn funlockfile(stream: Stream);
    }

    #[cfg(windows)]
    pub fn stdout() -> Stream {
        unsafe extern "C" {
            safe fn __acrt_iob_func(index: u32) -> Stream;
        }
        __acrt_iob_func(1)
    }

    /// Read afresh each time, because a program may assign to it.
    #[cfg(not(windows))]
    pub fn stdout() -> Stream {
        unsafe extern "C" {
            #[cfg_attr(
                any(target_vendor = "apple", target_os = "freebsd"),
                link_name = "__stdoutp"
            )]
            static mut stdout: Stream;
        }
        // SAFETY: this reads the variable as C's own `printf` does.
        unsafe { stdout }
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
    let stream = stdio::stdout();
    // SAFETY: `stream` is C's open stream, nothing unwinds between the lock and the unlock, and
    // `fwrite` is given the length of the slice.
    let written = unsafe {
        stdio::flockfile(stream);
        let written = row::put_row(&[r1, r2, r3, r4], width, |bytes| {
            let count = stdio::fwrite(bytes.as_ptr(), 1, bytes.len(), stream);
            if count == bytes.len() { Ok(()) } else { Err(()) }
        });
        stdio::funlockfile(stream);
        written
    };
    // Only a row that fits is written, so a failed write means that it fits.
    written.unwrap_or(true).into()
}
