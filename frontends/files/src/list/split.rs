//! The places at which a typed line may be parted.

use super::labels::Label;
use super::table::{has_letters, trim, word_count};

/// The commas and semicolons of several scripts, the tab and the bar.
pub const SEPARATORS: [char; 9] = [',', ';', '\t', '|', '，', '；', '、', '،', '؛'];
const CLUE_MARKS: [&str; 12] = [
    " - ", " – ", "—", " -- ", " = ", " -> ", " => ", "→", ": ", "：", "- ", "– ",
];

/// The entries of a line in which every separator parts two, but for those in quotes.
pub fn pieces(line: &str) -> Vec<String> {
    let (mut pieces, mut rest) = (Vec::new(), Some(line));
    while let Some(text) = rest {
        let text = trim(text);
        let (label, field) = text.split_at(label_length(text));
        let (inside, after) = quoted(field).unwrap_or(("", field));
        let (bare, next) = match after.split_once(SEPARATORS) {
            Some((bare, next)) => (bare, Some(next)),
            None => (after, None),
        };
        let piece = [label, &inside.replace("\"\"", "\""), bare].concat();
        if !trim(&piece).is_empty() {
            pieces.push(trim(&piece).into());
        }
        rest = next;
    }
    pieces
}

/// The length of the label that a text starts with, unless it could as well be a word's start.
pub fn label_length(text: &str) -> usize {
    // A whole list may be on one line.
    let text = &text[..text.floor_char_boundary(200)];
    let label = Label::of(text).filter(|label| label.is_certain || text.contains("、"));
    label.map_or(0, |label| text.len() - label.rest.len())
}

/// What is inside the quotes of a field that is wholly quoted, and what follows them.
pub fn quoted(field: &str) -> Option<(&str, &str)> {
    let inside = field.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while let Some(after) = inside[end..].strip_prefix("\"\"") {
        end += 2 + after.find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with(SEPARATORS)).then_some((&inside[..end], after))
}

/// A word, with its label, and the clue that follows a dash or a colon or stands in brackets.
pub fn at_clue_mark(text: &str) -> Option<(&str, &str)> {
    let start = label_length(text);
    let marks =
        (CLUE_MARKS.iter()).filter_map(|mark| Some((text[start..].find(mark)?, mark.len())));
    let (word, clue) = match marks.min().or_else(|| tight_mark(&text[start..])) {
        Some((at, length)) => (&text[..start + at], &text[start + at + length..]),
        None => {
            let inside = text.strip_suffix([')', '）'])?;
            let (word, clue) = inside.split_once(" (").or(inside.split_once('（'))?;
            (word, Some(clue).filter(|clue| !clue.contains(')'))?)
        }
    };
    (has_letters(word) && !trim(clue).is_empty()).then_some((trim(word), trim(clue)))
}

/// The place and length of the mark in `cat=gato`, `cat:gato` or `cat-a small pet`.
fn tight_mark(text: &str) -> Option<(usize, usize)> {
    let at = text.find(['=', ':', '-'])?;
    let (word, clue) = (&text[..at], &text[at + 1..]);
    let is_hyphen = text[at..].starts_with('-');
    let is_mark = !is_hyphen
        || word.len() > 2 && word_count(word) == 1 && word_count(clue) > 2 && !clue.contains('-');
    let has_words = word.ends_with(char::is_alphabetic) && clue.starts_with(char::is_alphabetic);
    (is_mark && has_words).then_some((at, 1))
}

/// Parts `cat / dog / horse`, and the like with other signs, where there are three or more.
pub fn at_signs(text: &str) -> Vec<&str> {
    let parted = ["/", "•", " · ", " - ", " – "]
        .into_iter()
        .filter(|sign| text.contains(sign));
    let mut parted = parted.map(|sign| Vec::from_iter(text.split(sign).map(trim)));
    let is_short = |part: &&str| has_letters(part) && word_count(part) < 3;
    parted
        .find(|parts| parts.len() > 2 && parts.iter().all(is_short))
        .unwrap_or_else(|| vec![text])
}

/// The cells of a line that is laid out with spaces.
pub fn at_gaps(line: &str) -> Vec<String> {
    let (label, rest) = line.split_at(label_length(line));
    let cells = rest.split("  ").map(trim).filter(|cell| !cell.is_empty());
    let mut cells: Vec<String> = cells.map(String::from).collect();
    if let Some(first) = cells.first_mut() {
        first.insert_str(0, label);
    }
    cells
}

/// Parts `1. cat 4. mouse` before each label that is of the same kind as its first.
pub fn at_labels(text: &str) -> Vec<&str> {
    let Some(first) = Label::of(text) else {
        return vec![text];
    };
    let (mut parts, mut start, mut last) = (Vec::new(), 0, first);
    for (at, space) in text.match_indices(char::is_whitespace) {
        let next = at + space.len();
        if next > text.len() - last.rest.len()
            && let Some(label) = Label::of(&text[next..]).filter(|label| label.may_follow(&last))
        {
            parts.push(trim(&text[start..at]));
            (start, last) = (next, label);
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Whether a text reads as `cat, dog, horse` does, and not as a sentence.
pub fn is_enumeration(text: &str) -> bool {
    let pieces = pieces(text);
    let words: usize = pieces.iter().map(|piece| word_count(piece)).sum();
    pieces.len() > 1 && 2 * words < 3 * pieces.len()
}
