use super::table::{MAX_CELLS, MAX_TEXT_BYTES};
use crate::DecodeError;

/// Why a file makes no list. Where a flag would settle it, the message names the flag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum ListError {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("the word list is empty")]
    Empty,
    #[error("a list has at most {} MiB of text and {MAX_CELLS} cells", MAX_TEXT_BYTES >> 20)]
    TooLarge,
    #[error("this is {0}; save the list as plain text, CSV, xlsx or ods")]
    Document(&'static str),
    #[error("the spreadsheet cannot be read: {0}")]
    Spreadsheet(String),
    #[error("this is no JSON list of words: {0}")]
    Json(String),
    #[error("line {0}: a quote is opened and never closed")]
    OpenQuote(usize),
    #[error("line {0}: the word's cell has several lines; give each word a row of its own")]
    SeveralLines(usize),
    #[error("several sheets are filled: {0}; pick one with --sheet NAME")]
    WhichSheet(String),
    #[error("--sheet {wanted}: the filled sheets are {found}")]
    NoSuchSheet { wanted: String, found: String },
    #[error(
        "it is unclear which column holds the words: {0}; pick one with --column NAME or --column N, or give --column all"
    )]
    WhichColumn(String),
    #[error("--column {wanted}: the columns are {found}")]
    NoSuchColumn { wanted: String, found: String },
    #[error(
        "line {line}: {text} may be several words or one phrase; give --separator space for words, or --separator none for a phrase"
    )]
    WordsOrPhrase { line: usize, text: String },
}

/// Refuses the formats that would pass for text, and give their markup as words.
pub(super) fn refuse_documents(bytes: &[u8]) -> Result<(), ListError> {
    const STARTS: [(&str, &str); 6] = [
        ("%PDF-", "a PDF"),
        ("{\\rtf", "rich text (RTF)"),
        ("<!doctype", "a web page"),
        ("<html", "a web page"),
        ("<table", "a web page"),
        ("<?xml", "XML"),
    ];
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let starts_with = |start: &str| {
        let head = bytes.trim_ascii_start().get(..start.len());
        head.is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
    };
    match STARTS.iter().find(|(start, _)| starts_with(start)) {
        Some((_, format)) => Err(ListError::Document(format)),
        None => Ok(()),
    }
}
