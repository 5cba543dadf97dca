//! Whether a text is one JSON value, as RFC 8259 has it. Nothing is built.

/// The offset of the first byte that is wrong, and what should be there.
pub struct Fault {
    pub offset: usize,
    pub expected: &'static str,
}

/// It recurses, so the nesting must be within the limit.
pub fn check(text: &str) -> Result<(), Fault> {
    let mut cursor = Cursor { bytes: text.as_bytes(), at: 0 };
    cursor.value()?;
    cursor.require(cursor.at == text.len(), "the end of the file")
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    /// A value, and the spacing on both sides of it.
    fn value(&mut self) -> Result<(), Fault> {
        self.skip_spacing();
        match self.bytes[self.at..] {
            [b'{', ..] => self.members(b'}', "`,` or `}`", Self::field)?,
            [b'[', ..] => self.members(b']', "`,` or `]`", Self::value)?,
            [b'"', ..] => self.string()?,
            [b'-' | b'0'..=b'9', ..] => self.number()?,
            [b't', b'r', b'u', b'e', ..] | [b'n', b'u', b'l', b'l', ..] => self.at += 4,
            [b'f', b'a', b'l', b's', b'e', ..] => self.at += 5,
            _ => return self.require(false, "a value"),
        }
        self.skip_spacing();
        Ok(())
    }

    fn members(
        &mut self,
        close: u8,
        after_each: &'static str,
        member: fn(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.at += 1;
        self.skip_spacing();
        if self.take(&[close]) {
            return Ok(());
        }
        member(self)?;
        while self.take(b",") {
            member(self)?;
        }
        self.expect(&[close], after_each)
    }

    fn field(&mut self) -> Result<(), Fault> {
        self.skip_spacing();
        self.string()?;
        self.skip_spacing();
        self.expect(b":", "`:`")?;
        self.value()
    }

    fn string(&mut self) -> Result<(), Fault> {
        self.expect(b"\"", "a key in double quotes")?;
        loop {
            self.skip(|byte| !matches!(byte, b'"' | b'\\' | ..b' '));
            if !self.take(b"\\") {
                return self.expect(b"\"", "a closing quote");
            } else if self.take(b"u") {
                (0..4).try_for_each(|_| self.expect(b"0123456789abcdefABCDEF", "a hex digit"))?;
            } else {
                self.expect(b"\"\\/bfnrt", "an escape such as \\n or \\\\")?;
            }
        }
    }

    fn number(&mut self) -> Result<(), Fault> {
        self.take(b"-");
        if !self.take(b"0") {
            self.digits()?;
        }
        if self.take(b".") {
            self.digits()?;
        }
        if self.take(b"eE") {
            self.take(b"+-");
            self.digits()?;
        }
        Ok(())
    }

    fn digits(&mut self) -> Result<(), Fault> {
        let start = self.at;
        self.skip(|byte| byte.is_ascii_digit());
        self.require(self.at > start, "a digit")
    }

    fn skip_spacing(&mut self) {
        self.skip(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'));
    }

    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) {
        self.at += self.bytes[self.at..].iter().take_while(|&&byte| is_skipped(byte)).count();
    }

    /// Passes the next byte if it is one of `choices`, and says whether it was.
    fn take(&mut self, choices: &[u8]) -> bool {
        let is_next = choices.iter().any(|choice| self.bytes.get(self.at) == Some(choice));
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, choices: &[u8], expected: &'static str) -> Result<(), Fault> {
        let is_next = self.take(choices);
        self.require(is_next, expected)
    }

    fn require(&self, holds: bool, expected: &'static str) -> Result<(), Fault> {
        if holds { Ok(()) } else { Err(Fault { offset: self.at, expected }) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::value::RawValue;

    use crate::solve::Random;

    #[test]
    fn it_accepts_just_what_serde_json_does() {
        let whole =
            r#"{"a": [-0.5e+3, 10, 2E1, true, false, null, {}], "é\n\u00aF\"": [[ ], "/"]} "#;
        let signs = Vec::from_iter("{}[]:,\"\\/ \t\n\r\x0c\0\x7f+-.019eEubfgé".chars());
        let (random, mut accepted) = (&mut Random::new(1), 0);
        for _ in 0..100_000 {
            let mut text = Vec::from_iter(whole.chars());
            for _ in 0..=random.below(3) {
                let at = random.below(text.len());
                let removed = at..text.len().min(at + random.below(3));
                text.splice(removed, signs.get(random.below(signs.len() * 3 / 2)).copied());
            }
            let text = String::from_iter(text);
            let is_json = serde_json::from_str::<&RawValue>(&text).is_ok();
            assert_eq!(super::check(&text).is_ok(), is_json, "{text}");
            accepted += usize::from(is_json);
        }
        assert!((5_000..95_000).contains(&accepted), "{accepted}");
    }
}
