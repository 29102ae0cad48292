//! Text as any system saves it.

use std::borrow::Cow;

/// How bytes stand for text.
#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    Utf8,
    /// What Windows PowerShell writes. The function joins a unit's two bytes.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Neither byte of UTF-16's byte-order mark occurs in UTF-8, so the first byte tells.
    pub(crate) fn of(first_byte: u8) -> Self {
        match first_byte {
            0xff => Self::Utf16(u16::from_le_bytes),
            0xfe => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }
}

/// The text of a file, without its byte-order mark. What is not text becomes U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes.first().copied().map(Encoding::of) {
        Some(Encoding::Utf16(join)) => {
            let units = bytes.as_chunks().0.iter().skip(1).copied().map(join);
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
        _ => String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    }
}
