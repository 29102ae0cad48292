//! Numbers of any width, packed into bytes from the highest bit down.

#[derive(Default)]
pub(super) struct Writer {
    bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    pub(super) fn write(&mut self, number: u128, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= ((number >> bit & 1) as u8) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    /// The last byte is filled with zeros.
    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    /// Nothing if the bytes end first.
    pub(super) fn read(&mut self, width: u32) -> Option<u128> {
        (0..width).try_fold(0, |number, _| {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            self.read += 1;
            Some(number << 1 | u128::from(bit))
        })
    }
}
