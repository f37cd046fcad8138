//! Rows of cells: what every format is read into.

use super::ListError;

/// Room for the most words that a game takes, of the most letters, at six bytes a letter.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
pub const MAX_CELLS: usize = 2_000_000;
/// How many rows may stand above the words.
pub const TOP_ROWS: usize = 12;
/// How many rows show what the rest of a list is like.
pub const SAMPLE: usize = 200;

pub struct Table {
    /// Each has a filled cell.
    pub rows: Vec<Row>,
    pub cut: Cut,
    /// Whether a program wrote it, rather than a person.
    pub is_export: bool,
}

/// What parted the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The format has cells of its own.
    Cells,
    /// A separator, as in CSV.
    At(char),
    /// A dash, a colon or a bracket between a word and its clue.
    ClueMark,
    /// Two or more spaces.
    Gap,
    /// Nothing.
    Lines,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    /// Untrimmed, so that a clue that was cut at its commas can be joined again.
    pub cells: Vec<String>,
    /// The line as it was typed, if its cells are only one way to part it.
    pub typed: Option<String>,
    pub follows_blank: bool,
    /// Whether the format marks it as a header or a title, as a rule beneath it does.
    pub is_marked: bool,
    /// Whether it was found to be a heading, and so holds no word.
    pub is_heading: bool,
}

impl Table {
    /// A table of a format that has cells of its own.
    pub fn of_cells(rows: impl IntoIterator<Item = Row>) -> Self {
        let mut rows: Vec<_> = rows.into_iter().filter(|row| row.width() > 0).collect();
        for at in 1..rows.len() {
            rows[at].follows_blank = rows[at].line > rows[at - 1].line + 1;
        }
        Self {
            rows,
            cut: Cut::Cells,
            is_export: true,
        }
    }

    /// The rows that hold words.
    pub fn body(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| !row.is_heading)
    }
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self {
            line,
            cells,
            ..Self::default()
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| trim(cell))
    }

    /// The cells that hold anything, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let cells = self.cells.iter().map(|cell| trim(cell)).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// How many cells are filled.
    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// Whether a space follows each separator, as when a person types a list.
    pub fn has_spaced_cells(&self) -> bool {
        (self.cells.iter().skip(1)).all(|cell| cell.is_empty() || cell.starts_with(' '))
    }

    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// All of it, for a title or a message.
    pub fn text(&self) -> String {
        match &self.typed {
            Some(typed) if self.width() > 1 => trim(typed).into(),
            _ => Vec::from_iter(self.filled().map(|(_, cell)| cell)).join(", "),
        }
    }
}

/// Takes off spaces, and the invisible marks that come with text pasted from the web.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|sign: char| {
        sign.is_whitespace()
            || matches!(
                sign,
                '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            )
    })
}

pub fn has_letters(text: &str) -> bool {
    // A spreadsheet writes a large count as 1.2E+05.
    let is_number =
        text.starts_with(char::is_numeric) && text.replace(',', ".").parse::<f64>().is_ok();
    text.contains(char::is_alphabetic) && !is_number
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether the first letter is a small one.
pub fn starts_small(text: &str) -> bool {
    (text.chars().find(|sign| sign.is_alphabetic())).is_some_and(char::is_lowercase)
}

/// Whether the first letter is a capital.
pub fn starts_large(text: &str) -> bool {
    (text.chars().find(|sign| sign.is_alphabetic())).is_some_and(char::is_uppercase)
}

/// Refuses a text whose cells would take far more memory than any game's list.
pub fn check_size(text: &str) -> Result<(), ListError> {
    let cell_ends = text.bytes().filter(|byte| b"\n\t,;|".contains(byte));
    if text.len() > MAX_TEXT_BYTES || cell_ends.count() > MAX_CELLS {
        return Err(ListError::TooLarge);
    }
    Ok(())
}
