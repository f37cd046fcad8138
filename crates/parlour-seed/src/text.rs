//! Seeds from texts.

/// The seed that a text stands for.
///
/// A decimal number that fits a `u64` is that seed, so a seed shown to one player can be typed in
/// by another. Any other text is hashed (64-bit FNV-1a of its UTF-8). Spaces at either end and the
/// case of ASCII letters do not count.
///
/// ```
/// use parlour_seed::from_text;
///
/// assert_eq!(from_text("42"), 42);
/// assert_eq!(from_text("Purple Otter\n"), from_text("purple otter"));
/// ```
pub fn from_text(text: &str) -> u64 {
    const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x0000_0100_0000_01b3;

    let text = text.trim_ascii();
    text.parse().unwrap_or_else(|_| {
        text.bytes().fold(FNV_OFFSET, |hash, byte| {
            (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(FNV_PRIME)
        })
    })
}
