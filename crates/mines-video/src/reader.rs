//! A cursor over bytes. Integers are big-endian in every format.

use crate::VideoError;

pub(crate) type Result<T> = core::result::Result<T, VideoError>;

pub(crate) struct Reader<'a> {
    pub rest: &'a [u8],
    /// What is being read, for the error if the bytes end.
    pub part: &'static str,
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a [u8], part: &'static str) -> Self {
        Self { rest, part }
    }

    pub fn take(&mut self, count: impl Into<usize>) -> Result<&'a [u8]> {
        let taken = self.rest.split_off(..count.into());
        taken.ok_or(VideoError::CutOff(self.part))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (&array, rest) =
            (self.rest.split_first_chunk()).ok_or(VideoError::CutOff(self.part))?;
        self.rest = rest;
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        (self.array()).map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Takes the bytes before the next `end`, and passes over that.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8]> {
        let taken = self.before(end.len(), |bytes| bytes == end)?;
        self.take(end.len()).map(|_| taken)
    }

    /// Takes the bytes before the first `count` in a row that pass `test`.
    pub fn before(&mut self, count: usize, test: impl Fn(&[u8]) -> bool) -> Result<&'a [u8]> {
        let found = self.rest.windows(count).position(test);
        self.take(found.unwrap_or(usize::MAX))
    }
}

/// The number that `text` begins with.
pub(crate) fn number<T: core::str::FromStr>(text: &[u8]) -> Option<T> {
    let digits = text.split(|byte| !byte.is_ascii_digit()).next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}

pub(crate) fn invalid(field: &'static str, value: impl Into<u32>) -> VideoError {
    let value = value.into();
    VideoError::Invalid { field, value }
}
