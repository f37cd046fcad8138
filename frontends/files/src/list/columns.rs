//! Which columns hold words, clues and themes.

use std::collections::HashSet;

use super::headings::column_named;
use super::labels::Label;
use super::names::{Role, is_period, names_a_list, role};
use super::notes::{Notes, quote};
use super::split::{is_enumeration, pieces};
use super::table::{Cut, Row, Table, has_letters, word_count};
use super::{Column, ListError, ListReader};

pub enum Layout {
    /// Every cell is a word, and every separator parts two.
    Words,
    Columns {
        /// Each column of words, with that of its clues.
        words: Vec<(usize, Option<usize>)>,
        theme: Option<usize>,
        /// Cells from this column on are pieces of the one before, which was cut at its commas.
        overflow: usize,
    },
}

/// How like clues a column is.
#[derive(PartialEq, Eq)]
enum Likeness {
    None,
    /// Such as `small pet`, which could be an entry too.
    Phrases,
    Sentences,
}

/// What a column holds.
#[derive(Default)]
struct Profile<'a> {
    index: usize,
    cells: Vec<&'a str>,
}

impl Profile<'_> {
    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.mean(|cell| usize::from(test(cell)))
    }

    fn mean(&self, measure: impl Fn(&str) -> usize) -> f64 {
        let sum: usize = self.cells.iter().map(|cell| measure(cell)).sum();
        sum as f64 / self.cells.len() as f64
    }

    /// Whether it holds words or clues, and not numbers, dates or the letters a, b, c.
    fn is_text(&self) -> bool {
        let is_letter = |(cell, letter): (&&str, char)| {
            (cell.trim_matches(['(', ')', '.'])).eq_ignore_ascii_case(&letter.to_string())
        };
        self.share(has_letters) > 0.5
            && !(self.cells.len() > 1 && self.cells.iter().zip('a'..='z').all(is_letter))
    }

    /// How much its cells read as clues to those of `words`.
    fn as_clues(&self, words: &Self) -> Likeness {
        let bare = |cell| Label::of(cell).map_or(cell, |label| label.rest);
        let words = Profile {
            index: words.index,
            cells: words.cells.iter().map(|&cell| bare(cell)).collect(),
        };
        let (count, word_cells) = (self.cells.len(), words.cells.len());
        let length = |cell: &str| cell.chars().count();
        let is_longer = self.mean(length) >= 2.5 * words.mean(length);
        // Chinese, Japanese and Thai have no spaces to count.
        let is_unspaced = |cell: &str| cell.contains(|it| matches!(it, 'ก'..='๛' | 'ぁ'..='鿿'));
        if count < 2 || 2 * count < word_cells || 3 * word_cells < 2 * count {
            Likeness::None
        } else if self.mean(word_count) >= words.mean(word_count) + 1.5
            || is_longer && self.share(is_unspaced) > 0.7
        {
            Likeness::Sentences
        } else if is_longer && self.share(|cell| word_count(cell) > 1) > 0.7 {
            Likeness::Phrases
        } else {
            Likeness::None
        }
    }

    fn explains(&self, words: &Self) -> bool {
        self.as_clues(words) != Likeness::None
    }

    /// Whether it repeats itself, as a column of categories does.
    fn repeats(&self) -> bool {
        3 * HashSet::<&&str>::from_iter(&self.cells).len() <= 2 * self.cells.len()
    }
}

/// The table, seen by columns.
struct Columns<'a> {
    table: &'a Table,
    header: Option<&'a Row>,
    /// Those that hold anything.
    filled: Vec<Profile<'a>>,
    height: usize,
}

pub fn layout(
    table: &Table,
    header: Option<&Row>,
    flags: &ListReader,
    notes: &mut Notes,
) -> Result<Layout, ListError> {
    let columns = Columns::of(table, header);
    let chosen = match &flags.column {
        Some(Column::All) => return Ok(Layout::Words),
        Some(Column::Index(1)) if columns.has_enumerations() => return Ok(Layout::Words),
        Some(wanted) => Some(columns.find(wanted)?),
        None => None,
    };
    let words = match (chosen, header) {
        (Some(index), _) => vec![index],
        (None, Some(header)) if header.width() > 1 => columns.by_header(header)?,
        (None, _) => match columns.by_content(flags, notes)? {
            Some(index) => vec![index],
            None => return Ok(Layout::Words),
        },
    };
    Ok(columns.around(&words, chosen.is_none(), notes))
}

impl<'a> Columns<'a> {
    fn of(table: &'a Table, header: Option<&'a Row>) -> Self {
        let mut filled: Vec<Profile> = Vec::new();
        for (index, cell) in table.body().flat_map(Row::filled) {
            filled.resize_with(filled.len().max(index + 1), Profile::default);
            filled[index].index = index;
            filled[index].cells.push(cell);
        }
        filled.retain(|column| !column.cells.is_empty());
        Self {
            table,
            header,
            filled,
            height: table.body().count(),
        }
    }

    fn role(&self, column: &Profile) -> Option<Role> {
        role(self.header?.cell(column.index))
    }

    fn texts(&self) -> Vec<&Profile<'a>> {
        self.filled.iter().filter(|it| it.is_text()).collect()
    }

    /// Its number, and its header or else its first cell.
    fn name(&self, column: &Profile) -> String {
        let header = self.header.map(|header| header.cell(column.index));
        let name = header.filter(|name| !name.is_empty());
        format!(
            "{} ({})",
            column.index + 1,
            quote(name.unwrap_or(column.cells[0]))
        )
    }

    fn names<'b>(&self, columns: impl IntoIterator<Item = &'b Profile<'b>>) -> String {
        Vec::from_iter(columns.into_iter().take(12).map(|it| self.name(it))).join(", ")
    }

    fn unclear(&self) -> ListError {
        ListError::WhichColumn(self.names(self.texts()))
    }

    fn find(&self, wanted: &Column) -> Result<usize, ListError> {
        let (index, wanted) = match wanted {
            Column::Named(name) => {
                // A spreadsheet's own name for it.
                let letter = name
                    .parse()
                    .ok()
                    .and_then(|it| ('A'..='Z').position(|c| c == it));
                let named = self.header.and_then(|header| column_named(header, name));
                (named.or(letter), name.clone())
            }
            Column::Index(index) => (Some(*index), (index + 1).to_string()),
            Column::All => (None, "all".into()),
        };
        let index = index.filter(|&index| self.filled.iter().any(|it| it.index == index));
        index.ok_or_else(|| ListError::NoSuchColumn {
            wanted,
            found: self.names(&self.filled),
        })
    }

    fn by_header(&self, header: &Row) -> Result<Vec<usize>, ListError> {
        let roles = header.filled().filter_map(|(_, cell)| role(cell));
        let best = roles.min().filter(|&role| role <= Role::Item);
        let found: Vec<_> = match best {
            Some(_) => self
                .filled
                .iter()
                .filter(|it| self.role(it) == best)
                .collect(),
            None => self
                .texts()
                .into_iter()
                .filter(|it| self.role(it).is_none())
                .collect(),
        };
        let name = |column: &Profile| header.cell(column.index);
        let indexes = found.iter().map(|column| column.index);
        match found[..] {
            [] if best.is_some() => Err(ListError::Empty),
            [] => Err(self.unclear()),
            [first, ..] if found.iter().all(|it| name(it) == name(first)) => Ok(indexes.collect()),
            [words, clues] if clues.explains(words) => Ok(vec![words.index]),
            [clues, words] if clues.explains(words) => Ok(vec![words.index]),
            _ => Err(self.unclear()),
        }
    }

    /// Whether the lines read as `Pets: cat, dog, rat` does.
    fn has_enumerations(&self) -> bool {
        let is_one = |row: &Row| is_enumeration(row.cell(1));
        self.table.cut == Cut::ClueMark && self.table.body().filter(|it| it.width() > 1).all(is_one)
    }

    /// The one column of words, or none if all are.
    fn by_content(
        &self,
        flags: &ListReader,
        notes: &mut Notes,
    ) -> Result<Option<usize>, ListError> {
        let (texts, body) = (self.texts(), self.table.body());
        if self.has_enumerations() {
            // Or they are words, each with its synonyms.
            let is_theme = |row: &Row| is_period(row.first()) || names_a_list(row.first());
            let mut themes = body.filter(|row| row.width() > 1);
            let is_clear = themes.clone().count() == 1 || themes.all(is_theme);
            return if is_clear {
                Ok(None)
            } else {
                Err(self.unclear())
            };
        }
        if let [words, clues] = texts[..]
            && self.table.cut == Cut::ClueMark
        {
            let is_clue_first =
                words.as_clues(clues) == Likeness::Sentences && clues.mean(word_count) < 1.5;
            return Ok(Some(if is_clue_first {
                clues.index
            } else {
                words.index
            }));
        }
        let is_labelled = |column: &&Profile| column.share(|it| Label::of(it).is_some()) > 0.9;
        let is_numbered = |column: &&Profile| {
            (self.filled.iter()).any(|it| it.index + 1 == column.index && !it.is_text())
        };
        let full_rows = body.clone().filter(|row| row.width() > 1).count();
        if self.height == 1 && self.table.cut != Cut::ClueMark || full_rows == 0 {
            return Ok(None);
        }
        let (first, second) = match texts[..] {
            [] => return Ok(None),
            [only] => {
                let mut others = self.filled.iter().filter(|it| it.index != only.index);
                let holds_no_word =
                    |it: &Profile| it.share(|cell| cell.len() > 3 && has_letters(cell)) == 0.0;
                return Ok(others.all(holds_no_word).then_some(only.index));
            }
            _ if texts.iter().all(is_labelled) || texts.iter().all(is_numbered) => return Ok(None),
            [first, second, ..] => (first, second),
        };
        let is_typed = self.table.cut != Cut::Cells && body.clone().all(Row::has_spaced_cells);
        let has_clues = match second.as_clues(first) {
            Likeness::None => false,
            Likeness::Phrases => !is_typed,
            Likeness::Sentences => true,
        };
        if has_clues && !first.repeats() {
            return Ok(Some(first.index));
        }
        if texts.len() == 2 && first.as_clues(second) == Likeness::Sentences {
            return Ok(Some(second.index));
        }

        let has_other_separators =
            |row: &Row| (row.typed.as_deref()).is_some_and(|line| pieces(line).len() > row.width());
        let length = first.cells[0].chars().count();
        let is_even = |column: &&Profile| column.share(|it| it.chars().count() == length) == 1.0;
        if flags.single_words && (texts.iter().all(is_even) || self.table.cut == Cut::Gap) {
            return Ok(None);
        }
        let parted = body
            .clone()
            .filter(|row| row.cells.len() > second.index)
            .count();
        let is_regular = (self.table.cut == Cut::Cells || 5 * parted >= 4 * self.height)
            && !body.clone().any(has_other_separators);
        let has_pairs = texts.len() == 2 && is_regular && (!is_typed || self.height > 2);
        let has_clues = texts
            .iter()
            .any(|clues| texts.iter().take(3).any(|it| clues.explains(it)));
        if has_pairs || has_clues || is_regular && texts.iter().any(|it| it.repeats()) {
            return Err(self.unclear());
        }
        if is_regular && !is_typed {
            notes.add("every column is read as words; --column N picks one".into());
        }
        Ok(None)
    }

    /// Finds the clues and the themes of these columns of words, and tells what is left.
    fn around(&self, words: &[usize], is_inferred: bool, notes: &mut Notes) -> Layout {
        let mut others = self.texts();
        others.retain(|column| !words.contains(&column.index));
        let with_role = |role| others.iter().filter(move |it| self.role(it) == Some(role));
        let theme = with_role(Role::Theme).next().map(|it| it.index);
        let clue_of = |&word: &usize| {
            let own = self.filled.iter().find(|it| it.index == word);
            let named = |role| {
                with_role(role)
                    .find(|it| it.index > word)
                    .or(with_role(role).next())
            };
            let mut unnamed = others
                .iter()
                .filter(|it| self.role(it).is_none_or(|it| it <= Role::Item));
            let is_clue = |it: &&&Profile| {
                own.is_some_and(|own| it.explains(own))
                    || others.len() == 1 && !it.repeats() && (self.header.is_none() || !is_inferred)
            };
            let clue = named(Role::Clue).or_else(|| named(Role::Aid));
            (
                word,
                clue.or_else(|| unnamed.find(is_clue)).map(|it| it.index),
            )
        };
        let words: Vec<_> = words.iter().map(clue_of).collect();

        let last_used = words
            .iter()
            .map(|&(word, clue)| clue.unwrap_or(0).max(word))
            .max();
        let is_ragged = |from| self.table.body().any(|row| row.cells.len() <= from);
        let overflow = match (self.header, last_used) {
            _ if !matches!(self.table.cut, Cut::At(_) | Cut::Gap) => usize::MAX,
            (Some(header), Some(last)) if header.cells.len() == last + 1 => last + 1,
            (None, Some(last)) if is_ragged(last + 1) => last + 1,
            _ => usize::MAX,
        };
        let is_clue = |index| words.iter().any(|&(_, clue)| clue == Some(index));
        let overflow = if is_clue(overflow - 1) {
            overflow
        } else {
            usize::MAX
        };

        if is_inferred {
            for column in others
                .iter()
                .filter(|it| it.index < overflow && Some(it.index) != theme)
            {
                let name = self.name(column);
                if !is_clue(column.index) {
                    notes.add(format!(
                        "column {name} is not used; --column picks the words"
                    ));
                } else if self.role(column).is_none() {
                    notes.add(format!(
                        "column {name} is read as clues; --column picks the words"
                    ));
                }
            }
        }
        Layout::Columns {
            words,
            theme,
            overflow,
        }
    }
}
