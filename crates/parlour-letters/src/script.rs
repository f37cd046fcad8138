//! The scripts that a rule or a blocklist depends on.

/// A writing system, by its blocks of Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is its name")]
#[non_exhaustive]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    Syriac,
    Thaana,
    Nko,
    Adlam,
    Devanagari,
    Thai,
    Hangul,
    /// Chinese characters, and the kana that Japanese mixes with them.
    Han,
    Other,
}

impl Script {
    /// The script of a text's first letter, if it has one.
    pub fn of(text: &str) -> Option<Self> {
        let first = text.chars().find(|c| c.is_alphabetic())?;
        Some(match u32::from(first) {
            ..=0x2ff | 0x1e00..=0x1eff => Self::Latin,
            0x370..=0x3ff | 0x1f00..=0x1fff => Self::Greek,
            0x400..=0x52f => Self::Cyrillic,
            0x590..=0x5ff | 0xfb1d..=0xfb4f => Self::Hebrew,
            0x600..=0x6ff | 0x750..=0x77f | 0x8a0..=0x8ff => Self::Arabic,
            0xfb50..=0xfdff | 0xfe70..=0xfefc => Self::Arabic,
            0x700..=0x74f => Self::Syriac,
            0x780..=0x7bf => Self::Thaana,
            0x7c0..=0x7ff => Self::Nko,
            0x1e900..=0x1e95f => Self::Adlam,
            0x900..=0x97f => Self::Devanagari,
            0xe00..=0xe7f => Self::Thai,
            0x1100..=0x11ff | 0x3130..=0x318f | 0xac00..=0xd7af => Self::Hangul,
            0x3040..=0x30ff | 0x3400..=0x9fff | 0x20000..=0x323af => Self::Han,
            _ => Self::Other,
        })
    }
}
