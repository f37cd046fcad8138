//! Telling the formats apart by their content.

use core::fmt;

/// A kind of video.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Metasweeper's, with its version.
    Evf(u8),
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's, with its version.
    Rmv(u16),
    /// Minesweeper Clone's. It is not read.
    Mvf,
    /// The text that converters write. It is not read.
    Rawvf,
}

impl Format {
    /// The format that these bytes begin as. EVF and AVF have no signature, so other binary data,
    /// such as a narrow `.mbf` board, may pass for them.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        /// Longer than any standard `.mbf` board, which begins as the oldest MVF does.
        const MBF_BYTES: usize = 202;
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        Some(match *bytes {
            [b'*', b'r', b'm', b'v', high, low, ..] => Self::Rmv(u16::from_be_bytes([high, low])),
            [0x11, b'M', b'i', b'n', b'e', ..] => Self::Mvf,
            [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..]
                if bytes.len() > MBF_BYTES =>
            {
                Self::Mvf
            }
            _ if text.starts_with(b"RawVF") || text.starts_with(b"Width:") => Self::Rawvf,
            [version @ ..=5, summary, ..] if summary & 7 == 0 => Self::Evf(version),
            [0 | 0x20..0x40, _, _, _, _, 3..=6, ..] => Self::Avf,
            _ => return None,
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Evf(version) => write!(f, "EVF {version}"),
            Self::Avf => f.write_str("AVF"),
            Self::Rmv(version) => write!(f, "RMV {version}"),
            Self::Mvf => f.write_str("MVF"),
            Self::Rawvf => f.write_str("rawvf"),
        }
    }
}
