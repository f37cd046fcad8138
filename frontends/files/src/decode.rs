use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Bytes that are not text in any encoding that [`decode`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes hold control codes that no text has.
    #[error("not a text file in UTF-8, UTF-16 or Windows-1252")]
    NotText,
    /// The bytes start as UTF-16 and do not go on as such.
    #[error("the UTF-16 text is damaged or cut off")]
    BrokenUtf16,
}

/// Turns UTF-8, UTF-16 (with or without a byte order mark) or Windows-1252 into text.
///
/// Every kind of line end becomes `\n`, and byte order marks are dropped. Blank lines and spaces
/// stay, so a parser's line numbers are those of the user's editor.
///
/// # Errors
/// If the bytes are binary data or damaged UTF-16.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => narrow(&bytes[mark..]),
        Some((encoding, _)) => wide(encoding, bytes).ok_or(DecodeError::BrokenUtf16)?,
        None if bytes.contains(&0) => unmarked_wide(bytes).ok_or(DecodeError::NotText)?,
        None => narrow(bytes),
    };
    let text = tidy(text);
    if text
        .bytes()
        .any(|byte| byte.is_ascii_control() && !char::from(byte).is_whitespace())
    {
        return Err(DecodeError::NotText);
    }
    Ok(text)
}

/// Each line is judged alone, so one Windows-1252 line added to a UTF-8 file spoils no other.
fn narrow(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    bytes
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .map(|line| match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        })
        .collect()
}

fn wide(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .map(Into::into)
}

/// Takes the byte order that gives more line ends, or failing that more ASCII. Line ends come first
/// because some common letters, such as 一 (U+4E00), are ASCII in the wrong order. Almost any bytes
/// are valid UTF-16, so those that give no line end and little ASCII are taken for binary data.
fn unmarked_wide(bytes: &[u8]) -> Option<String> {
    let line_ends = |text: &str| text.matches(['\n', '\r']).count();
    let ascii = |text: &str| text.bytes().filter(u8::is_ascii).count();
    [UTF_16BE, UTF_16LE]
        .into_iter()
        .filter_map(|encoding| wide(encoding, bytes))
        .max_by_key(|text| (line_ends(text), ascii(text)))
        .filter(|text| line_ends(text) > 0 || 2 * ascii(text) >= text.chars().count())
}

fn tidy(text: String) -> String {
    const DOS_END_OF_FILE: char = '\u{1A}';
    if text.is_ascii() && !text.contains('\r') && !text.ends_with(DOS_END_OF_FILE) {
        return text;
    }
    text.trim_end_matches(DOS_END_OF_FILE)
        .replace('\u{FEFF}', "")
        // What Windows makes of "\r\n" written in text mode.
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
