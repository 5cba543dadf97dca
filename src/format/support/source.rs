//! A file's bytes, and the text that they spell however it was saved.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};

use crate::error::{Error, Result};
use crate::solve::{Budget, Options, Stop};

/// The data must start within this many lines, so that a large file of nothing fails quickly.
const HEAD_LINES: usize = 10_000;

/// A smaller file is read in a moment, so no limit stops it.
pub const SMALL_FILE_BYTES: usize = 1 << 20;

pub struct Source<'a> {
    pub bytes: &'a [u8],
    text: OnceCell<Cow<'a, str>>,
    budget: Option<RefCell<Budget>>,
    stopped_by: Cell<Option<Stop>>,
}

/// One line of a file, with its number from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_in_head(&self) -> bool {
        self.number <= HEAD_LINES
    }
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, text: OnceCell::new(), budget: None, stopped_by: Cell::new(None) }
    }

    /// Heeds the time limit and the cancel token of `options`.
    pub fn within(bytes: &'a [u8], options: &Options) -> Self {
        Self::on_budget(bytes, reading_budget(options))
    }

    pub fn on_budget(bytes: &'a [u8], budget: Budget) -> Self {
        let budget = (bytes.len() >= SMALL_FILE_BYTES).then(|| RefCell::new(budget));
        Self { budget, ..Self::new(bytes) }
    }

    /// Counts `bytes` more as read. Once this has failed, it always does.
    #[inline]
    pub fn heed(&self, bytes: usize) -> Result<()> {
        self.stop_after(bytes).map_or(Ok(()), |stop| Err(stopped(stop)))
    }

    #[inline]
    fn stop_after(&self, bytes: usize) -> Option<Stop> {
        if let (Some(budget), None) = (&self.budget, self.stopped_by.get()) {
            self.stopped_by.set(budget.borrow_mut().spend(bytes).err());
        }
        self.stopped_by.get()
    }

    /// The text without a byte order mark or a code fence. Every line ends with `\n` or `\r\n`.
    pub fn text(&self) -> &str {
        unfenced(self.text.get_or_init(|| mend_line_ends(decode(self.bytes))))
    }

    /// The lines. They end early after a stop, so ask [`heed`](Self::heed) before trusting a result.
    pub fn raw_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let lines =
            self.text().lines().take_while(|line| self.stop_after(line.len() + 1).is_none());
        lines.zip(1..).map(|(text, number)| Line { number, text })
    }

    /// The lines, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.raw_lines().map(|line| Line { text: line.text.trim(), ..line })
    }

    /// The lines by which a format is recognised.
    pub fn head(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines().take_while(Line::is_in_head)
    }

    /// Where the data starts, below any title: the first line that opens with `opening`.
    pub fn offset_of_line(&self, opening: impl Fn(&str) -> bool) -> Option<usize> {
        let line = self.head().find(|line| opening(line.text))?;
        Some(offset_in(self.text(), line.text))
    }
}

/// The work limit is for searching, so reading has none.
pub fn reading_budget(options: &Options) -> Budget {
    Budget::new(&options.clone().with_work_limit(u64::MAX))
}

pub fn stopped(stop: Stop) -> Error {
    stop.before("the file was read")
}

/// Where `part`, which is a slice of `text`, starts.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// The number of the line that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// Chat programs and wikis put fences round a file. The top one's line stays, to keep the count.
fn unfenced(text: &str) -> &str {
    const FENCE: &str = "```";
    let Some(text) = text.trim_end().strip_suffix(FENCE) else { return text };
    if text.starts_with(FENCE) { text.trim_start_matches(|c| c != '\n') } else { text }
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8_or_latin1(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8_or_latin1(bytes: &[u8]) -> Cow<'_, str> {
    // Where Latin-1 has control codes, Windows has punctuation.
    const WINDOWS: [char; 32] = [
        '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž',
        '\u{8f}', '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}',
        'ž', 'Ÿ',
    ];
    let latin1 = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(latin1).collect(), Cow::Borrowed)
}

/// Mends the lone CR of old Macs, and the CR CR LF of a file converted twice.
fn mend_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    let pairs = text.bytes().zip(text.bytes().skip(1));
    let lone_return = pairs.fold(false, |seen, (a, b)| seen | ((a == b'\r') & (b != b'\n')));
    if !lone_return && !text.ends_with('\r') {
        return text;
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}
