//! Text as any system saves it: UTF-8, or UTF-16 after its byte order mark.

use std::{
    borrow::Cow,
    collections::VecDeque,
    io::{self, BufRead},
};

use encoding_rs::{Decoder, UTF_8};

/// The most characters in a line.
pub(crate) const LINE_LIMIT: usize = 4096;

/// The text of a whole file. What is not text becomes U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

pub(crate) enum Line {
    Text(String),
    TooLong,
}

/// A reader of lines of bounded length. It never waits for more than one line, since the next may
/// depend on the answer to this one.
pub(crate) struct Lines<'a> {
    input: &'a mut dyn BufRead,
    /// The decoder, which is `None` once the input has ended.
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    number: u64,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(input: &'a mut dyn BufRead) -> Self {
        Self {
            input,
            decoder: Some(UTF_8.new_decoder()),
            decoded: VecDeque::new(),
            after_cr: false,
            number: 0,
        }
    }

    /// The number of the line last read, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// The next line, or `None` at the end. One that is too long is left unfinished.
    pub(crate) fn next(&mut self) -> io::Result<Option<Line>> {
        self.number += 1;
        let (mut line, mut length) = (String::new(), 0);
        loop {
            let next = self.character()?;
            let after_cr = std::mem::replace(&mut self.after_cr, next == Some('\r'));
            match next {
                None if length == 0 => return Ok(None),
                Some('\n') if after_cr => {}
                None | Some('\r' | '\n') => return Ok(Some(Line::Text(line))),
                Some(_) if length == LINE_LIMIT => return Ok(Some(Line::TooLong)),
                Some(next) => {
                    line.push(next);
                    length += 1;
                }
            }
        }
    }

    /// Drops the rest of a line that was too long.
    pub(crate) fn skip_rest(&mut self) -> io::Result<()> {
        while !matches!(self.character()?, None | Some('\r' | '\n')) {}
        Ok(())
    }

    fn character(&mut self) -> io::Result<Option<char>> {
        while let (true, Some(decoder)) = (self.decoded.is_empty(), &mut self.decoder) {
            let (bytes, mut text) = (self.input.fill_buf()?, String::with_capacity(256));
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, bytes.is_empty());
            self.decoder.take_if(|_| bytes.is_empty());
            self.decoded.extend(text.chars());
            self.input.consume(read);
        }
        Ok(self.decoded.pop_front())
    }
}
