use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much the detector sees beyond plain ASCII. It tries every encoding on each byte, which is slow.
const SAMPLE_BYTES: usize = 64 << 10;

/// The flag `--encoding`, and the text that it makes of bytes.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Decoding {
    /// The encoding of text files with no byte order mark, such as windows-1251, shift_jis or
    /// utf-16le [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("expected a name such as utf-8, utf-16le, windows-1250, koi8-r, gbk or shift_jis")
}

/// Bytes that make no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes hold control codes that no text has.
    #[error("not a text file; if it is UTF-16 with no byte order mark, give --encoding utf-16le")]
    NotText,
    /// The bytes break the rules of this encoding.
    #[error("the {0} text is damaged or cut off, or is in another --encoding")]
    Damaged(&'static str),
    /// Some lines are UTF-8, and this one is not.
    #[error(
        "line {0} is not UTF-8, though other lines are; save the file in one encoding, or name it with --encoding"
    )]
    Mixed(usize),
}

/// [`Decoding::decode`], with the encoding detected.
///
/// # Errors
/// If the bytes are binary data, or damaged text.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    Decoding::default().decode(bytes)
}

impl Decoding {
    /// Turns bytes into text. A byte order mark overrules the encoding.
    ///
    /// Every kind of line end becomes `\n`, and byte order marks are dropped. Blank lines and spaces
    /// stay, so a parser's line numbers are those of the user's editor.
    ///
    /// # Errors
    /// If the bytes are binary data, or damaged text.
    pub fn decode(self, bytes: &[u8]) -> Result<String, DecodeError> {
        self.decode_and_tell(bytes).map(|(text, _)| text)
    }

    /// The text, and the name of its encoding if that is only the likeliest.
    pub(crate) fn decode_and_tell(
        self,
        bytes: &[u8],
    ) -> Result<(String, Option<&'static str>), DecodeError> {
        let assumed = self.encoding.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let sample = bytes
                .len()
                .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            detector.feed(&bytes[..sample], sample == bytes.len());
            detector.guess(None, Utf8Detection::Allow)
        });
        let (text, used, is_damaged) = assumed.decode(bytes);
        let text = tidy(&text);
        if (text.bytes()).any(|byte| byte.is_ascii_control() && !char::from(byte).is_whitespace()) {
            return Err(DecodeError::NotText);
        }
        if is_damaged {
            return Err(DecodeError::Damaged(used.name()));
        }
        let is_guess = self.encoding.is_none() && used == assumed && used != UTF_8;
        if is_guess {
            refuse_mixed(bytes, used)?;
        }
        Ok((text, is_guess.then(|| used.name())))
    }
}

/// No one encoding reads a file rightly that was joined from two.
fn refuse_mixed(bytes: &[u8], guess: &'static Encoding) -> Result<(), DecodeError> {
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    let (utf_8, others): (Vec<_>, Vec<_>) = lines
        .filter(|(_, line)| !line.is_ascii())
        .partition(|(_, line)| str::from_utf8(line).is_ok());
    // A short word is now and then UTF-8 by chance, most often in a double-byte encoding.
    let by_chance = others.len() / if guess.is_single_byte() { 10 } else { 2 };
    match others.first() {
        Some(&(line, _)) if utf_8.len() > by_chance => Err(DecodeError::Mixed(line)),
        _ => Ok(()),
    }
}

fn tidy(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1A}';
    if text.is_ascii() && !text.contains('\r') && !text.ends_with(DOS_END_OF_FILE) {
        return text.into();
    }
    text.replace('\u{FEFF}', "")
        .trim_end_matches(DOS_END_OF_FILE)
        // What Windows makes of "\r\n" written in text mode.
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
