//! Word files, as people save them.

use alloc::borrow::Cow;
use core::str::FromStr;

use super::{ListError, MAX_LIST_BYTES, WordList};

const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}'];
const SEPARATORS: [char; 7] = [',', ';', '\t', '，', '；', '、', '،'];
/// The last is the bullet that word processors take from the Symbol font.
const BULLETS: &str = "-*+>•·●○◦▪■□☐‣⁃–—\u{f0b7}";

impl FromStr for WordList {
    type Err = ListError;

    fn from_str(text: &str) -> Result<Self, ListError> {
        if text.len() > MAX_LIST_BYTES {
            return Err(ListError::TooLarge);
        }
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
        let lines = || {
            let lines = text.split(LINE_ENDS).map(str::trim).zip(1..);
            lines.filter(|(line, _)| !line.is_empty() && !is_separator_hint(line))
        };
        // A number with only a space after it may be part of the entry, as in "101 Dalmatians".
        let counts_up = |((line, _), count): ((&str, usize), u32)| {
            let number = line.split_once(' ').map(|(number, _)| number.parse());
            number == Some(Ok(count))
        };
        let numbered = lines().nth(1).is_some() && lines().zip(1..).all(counts_up);
        Self::from_lines(lines().flat_map(|(line, number)| {
            let line = if numbered { after_digits(line) } else { line };
            entries(line).map(move |entry| (entry, "", number))
        }))
    }
}

/// The line by which a spreadsheet names its separator.
fn is_separator_hint(line: &str) -> bool {
    matches!(line.trim_matches('"'), "sep=," | "sep=;" | "sep=")
}

fn entries(line: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let mut rest = Some(line);
    let fields = core::iter::from_fn(move || {
        let (field, after) = first_field(rest?);
        rest = after;
        Some(field)
    });
    let mut fields = fields.filter(|field| !field.trim().is_empty()).peekable();
    let first = fields.next();
    // A number in a column of its own, or a bullet before a tab, only marks the line.
    let is_label = |field: &Cow<str>| {
        let is_mark = |c: char| c.is_ascii_digit() || ".()#".contains(c) || BULLETS.contains(c);
        field.trim().chars().all(is_mark)
    };
    let has_more = fields.peek().is_some();
    let first = first.filter(|field| !(has_more && is_label(field)));
    first.into_iter().chain(fields)
}

/// The first field without its label and its quotes, and what follows its separator.
fn first_field(line: &str) -> (Cow<'_, str>, Option<&str>) {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
    let end = line.find(SEPARATORS).unwrap_or(line.len());
    let start = end - without_label(&line[..end]).len();
    if let Some((field, rest)) = quoted(&line[start..]) {
        let field = without_label(field.trim()).replace("\"\"", "\"");
        return (field.replace('\t', " ").into(), rest);
    }
    (
        line[start..end].into(),
        line[end..].strip_prefix(SEPARATORS),
    )
}

/// What is inside the quotes of a field that is wholly quoted, and what follows its separator.
fn quoted(line: &str) -> Option<(&str, Option<&str>)> {
    let inside = line.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while let Some(after) = inside[end..].strip_prefix("\"\"") {
        end += 2 + after.find('"')?;
    }
    let after = inside[end + 1..].trim_start_matches(' ');
    let rest = after.strip_prefix(SEPARATORS);
    (after.is_empty() || rest.is_some()).then_some((&inside[..end], rest))
}

/// Takes off a bullet, or a label such as `1.`, `(2)`, `3 -` or `d)`, if anything else is there.
fn without_label(field: &str) -> &str {
    let opened = field.strip_prefix(['(', '#']).unwrap_or(field);
    let rest = if opened.starts_with(|c: char| c.is_ascii_digit()) {
        let after = after_digits(opened);
        let dashed = [" - ", " – ", "- "]
            .iter()
            .find_map(|dash| after.strip_prefix(dash));
        let dotted = after.strip_prefix(['.', ')', ':']);
        dashed.or(dotted.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())))
    } else {
        let lettered = opened.strip_prefix(|c: char| c.is_ascii_alphabetic());
        let lettered = lettered.and_then(|rest| rest.strip_prefix(") "));
        lettered.or(field.strip_prefix(|c| BULLETS.contains(c)))
    };
    let rest = rest.map(|rest| rest.trim_start_matches([')', ' ', '\u{a0}']));
    rest.filter(|rest| rest.contains(|c: char| c.is_alphanumeric()))
        .unwrap_or(field)
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}
