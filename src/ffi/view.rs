//! What a handle lends to C: a plain struct, and the arrays and strings that it points to.

use std::any::Any;
use std::ffi::c_char;
use std::ptr;
use std::sync::OnceLock;

use super::error::catch;
use super::pointers::{c_text, optional};

/// Keeps arrays and strings at a fixed address until it is dropped.
#[derive(Default)]
pub struct Storage(Vec<Box<dyn Any>>);

impl Storage {
    pub fn array<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        if items.is_empty() {
            return ptr::null();
        }
        let first = items.as_ptr();
        self.0.push(Box::new(items));
        first
    }

    pub fn text(&mut self, text: &str) -> *const c_char {
        self.array(c_text(text)).cast()
    }

    pub fn optional_text(&mut self, text: Option<&str>) -> *const c_char {
        text.map_or(ptr::null(), |text| self.text(text))
    }
}

/// An immutable value, and its view, which is built when first asked for.
pub struct Viewed<T, V> {
    pub value: T,
    view: OnceLock<(V, Storage)>,
}

// SAFETY: the view and its storage are plain data, written once under the lock and then only read.
unsafe impl<T: Sync, V> Sync for Viewed<T, V> {}

impl<T, V> Viewed<T, V> {
    pub fn new(value: T) -> Self {
        Self { value, view: OnceLock::new() }
    }
}

/// The view of a handle, or NULL for NULL.
pub unsafe fn lend<H, T, V>(
    handle: *const H,
    inner: fn(&H) -> &Viewed<T, V>,
    build: fn(&T, &mut Storage) -> V,
) -> *const V {
    let Some(viewed) = optional(handle).map(inner) else { return ptr::null() };
    let view = catch(|| {
        let (view, _) = viewed.view.get_or_init(|| {
            let mut storage = Storage::default();
            (build(&viewed.value, &mut storage), storage)
        });
        ptr::from_ref(view)
    });
    view.unwrap_or(ptr::null())
}
