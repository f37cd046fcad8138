//! Cells become entries.

use super::columns::Layout;
use super::headings::name_of;
use super::notes::{Notes, quote};
use super::split::{at_clue_mark, at_labels, at_signs, is_enumeration, pieces};
use super::table::{Cut, MAX_CELLS, Row, Table, has_letters, starts_small, trim, word_count};
use super::{Entry, ListError, ListReader, Separator, labels, markdown};

/// Quotes, and Markdown's emphasis.
const WRAPPERS: [(&str, &str); 11] = [
    ("**", "**"),
    ("__", "__"),
    ("*", "*"),
    ("_", "_"),
    ("`", "`"),
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("„", "“"),
    ("«", "»"),
    ("「", "」"),
];
/// What a spreadsheet shows for a formula that failed.
const FAILED_FORMULAS: [&str; 6] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!"];

struct Gatherer<'a> {
    entries: Vec<Entry>,
    theme: Option<String>,
    cut: Cut,
    notes: &'a mut Notes,
}

pub fn gather(
    table: &Table,
    layout: &Layout,
    flags: &ListReader,
    notes: &mut Notes,
) -> Result<Vec<Entry>, ListError> {
    let mut gatherer = Gatherer {
        entries: Vec::new(),
        theme: None,
        cut: table.cut,
        notes,
    };
    for row in &table.rows {
        match layout {
            Layout::Columns { theme: Some(_), .. } if row.is_heading => {}
            _ if row.is_heading => gatherer.theme = Some(name_of(row)),
            Layout::Words => gatherer.take_all(row),
            Layout::Columns {
                words,
                theme,
                overflow,
            } => gatherer.take_columns(row, words, *theme, *overflow),
        }
    }
    let mut entries = gatherer.entries;
    labels::strip(&mut entries, notes);
    if flags.separator.is_none() {
        if matches!(layout, Layout::Words) {
            part_clues(&mut entries, notes);
        }
        drop_counts(&mut entries, flags, notes);
    }
    for entry in &mut entries {
        if entry.word.contains('\n') {
            return Err(ListError::SeveralLines(entry.line));
        }
        entry.word = unwrapped(&entry.word).replace('\t', " ");
    }
    if flags.single_words || flags.separator == Some(Separator::Space) {
        entries = at_spaces(&entries)?;
    } else if flags.separator.is_none() && table.cut == Cut::Lines {
        refuse_run_ons(&entries, table)?;
    }
    if entries.is_empty() {
        return Err(ListError::Empty);
    }
    Ok(entries)
}

impl Gatherer<'_> {
    fn add(&mut self, row: &Row, word: &str, clue: &str) {
        // A worksheet may have more numbers than words.
        let is_bare_label =
            !has_letters(word) && word.ends_with(['.', ')']) || ["-", "*", "•"].contains(&word);
        if FAILED_FORMULAS.contains(&word) {
            self.notes
                .on(row.line, word, "is left out: a formula failed");
        } else if !is_bare_label {
            let clue = Vec::from_iter(unwrapped(clue).split_whitespace()).join(" ");
            self.entries.push(Entry {
                word: word.into(),
                clue: Some(clue).filter(|clue| !clue.is_empty()),
                theme: self.theme.clone(),
                line: row.line,
            });
        }
    }

    fn take_all(&mut self, row: &Row) {
        let cells = row.filled().map(|(_, cell)| cell);
        let mut words: Vec<String> = match row.typed.as_deref() {
            None => cells.map(String::from).collect(),
            Some(_) if self.cut == Cut::Gap => cells.flat_map(pieces).collect(),
            Some(line) => pieces(self.after_theme(row, line)),
        };
        if words.iter().any(|word| has_letters(word)) && words.len() > 1 {
            // A number in a column of its own only marks the line.
            let is_numbered = !has_letters(&words[0]);
            for word in words.extract_if(.., |word| !has_letters(word)) {
                if !is_numbered {
                    self.notes
                        .on(row.line, &word, "is left out: it has no letters");
                }
            }
        }
        let last = words.len().saturating_sub(1);
        for (at, word) in words.iter().enumerate() {
            if row.typed.is_none() && self.cut != Cut::Cells {
                self.add(row, word, "");
                continue;
            }
            let word = if at > 1 && at == last {
                without_and(word)
            } else {
                word
            };
            for word in at_labels(word).into_iter().flat_map(at_signs) {
                self.add(row, word, "");
            }
        }
    }

    /// The words of `Pets: cat, dog`.
    fn after_theme<'a>(&mut self, row: &Row, line: &'a str) -> &'a str {
        let marked = line
            .contains([':', '：', '-', '–', '—'])
            .then(|| at_clue_mark(line));
        match marked.flatten() {
            Some((theme, words)) if pieces(theme).len() == 1 && is_enumeration(words) => {
                self.notes
                    .on(row.line, theme, "is read as a heading, not a word");
                self.theme = Some(unwrapped(theme).into());
                words
            }
            _ => line,
        }
    }

    fn take_columns(
        &mut self,
        row: &Row,
        words: &[(usize, Option<usize>)],
        theme: Option<usize>,
        overflow: usize,
    ) {
        if let Some(name) = theme.map(|at| row.cell(at)).filter(|name| !name.is_empty()) {
            self.theme = Some(name.into());
        }
        if self.cut == Cut::ClueMark && row.width() == 1 {
            return self.take_all(row);
        }
        let joint = match self.cut {
            Cut::At(sign) => sign,
            _ => ' ',
        };
        let mut has_word = false;
        for &(word, clue) in words.iter().filter(|(word, _)| !row.cell(*word).is_empty()) {
            let clue = match clue {
                Some(at) if at + 1 == overflow && row.cells.len() > overflow => {
                    let end = row.filled().last().map_or(0, |(last, _)| last + 1);
                    row.cells[at..end.max(at)].join(&joint.to_string())
                }
                Some(at) => row.cell(at).into(),
                None => String::new(),
            };
            self.add(row, row.cell(word), &clue);
            has_word = true;
        }
        if !has_word && (row.filled()).any(|(at, cell)| Some(at) != theme && has_letters(cell)) {
            self.notes.on(
                row.line,
                &row.text(),
                "is left out: the word's cell is empty",
            );
        }
    }
}

/// The last word of `cat, dog, and horse.`
fn without_and(last: &str) -> &str {
    let word = ["and ", "or ", "& ", "und ", "et ", "y ", "и "]
        .iter()
        .find_map(|and| last.strip_prefix(and));
    word.map_or(last, |word| word.trim_end_matches('.'))
}

fn unwrapped(text: &str) -> &str {
    let text = trim(text);
    let inside = WRAPPERS.iter().find_map(|(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (has_letters(inside) && !inside.contains(close)).then_some(inside)
    });
    inside
        .or_else(|| markdown::link_text(text))
        .map_or(text, trim)
}

/// Finds the clues that only some entries have. `Star Wars: A New Hope` has none.
fn part_clues(entries: &mut [Entry], notes: &mut Notes) {
    for entry in entries
        .iter_mut()
        .filter(|it| !it.word.chars().all(char::is_alphabetic))
    {
        let Some((word, clue)) = at_clue_mark(&entry.word) else {
            continue;
        };
        let mark = &entry.word[word.len()..];
        if mark.starts_with(':') && !starts_small(clue)
            || mark.starts_with('-') && (word_count(clue) < 3 || !mark.starts_with("- "))
        {
            continue;
        }
        let remark = format!(
            "is read as a clue to {}; --separator none keeps them one",
            quote(word)
        );
        notes.on(entry.line, clue, &remark);
        (entry.word, entry.clue) = (word.into(), Some(clue.into()));
    }
}

/// Takes the counts off a frequency list, in which every line is like `crane 12345`.
fn drop_counts(entries: &mut [Entry], flags: &ListReader, notes: &mut Notes) {
    let word_length = |entry: &Entry| {
        let (word, count) = entry.word.split_once(' ')?;
        let is_count = !has_letters(count) && count.trim().parse::<f64>().is_ok();
        (is_count && has_letters(word) && (flags.single_words || starts_small(word)))
            .then_some(word.len())
    };
    let lengths: Option<Vec<_>> = entries.iter().map(word_length).collect();
    if let Some(lengths) = lengths.filter(|lengths| lengths.len() > 1) {
        let remark =
            "and the other lines end in a count, which is left out; --separator none keeps it";
        notes.on(entries[0].line, &entries[0].word, remark);
        for (entry, length) in entries.iter_mut().zip(lengths) {
            entry.word.truncate(length);
        }
    }
}

fn at_spaces(entries: &[Entry]) -> Result<Vec<Entry>, ListError> {
    let words = entries.iter().flat_map(|entry| {
        entry.word.split_whitespace().map(|word| Entry {
            word: unwrapped(word).into(),
            clue: entry.clue.clone(),
            theme: entry.theme.clone(),
            line: entry.line,
        })
    });
    let words: Vec<_> = words.take(MAX_CELLS + 1).collect();
    if words.len() > MAX_CELLS {
        return Err(ListError::TooLarge);
    }
    Ok(words)
}

/// Refuses lines that may be words with only spaces between them.
fn refuse_run_ons(entries: &[Entry], table: &Table) -> Result<(), ListError> {
    // Nearly every phrase of four words has a short one.
    let is_run_on = |entry: &Entry| {
        let is_short =
            |word: &str| word.len() < 3 || ["the", "and"].contains(&&*word.to_lowercase());
        word_count(&entry.word) > 3 && !entry.word.split_whitespace().any(is_short)
    };
    // A bullet or quotes show where an entry ends.
    let is_bare = |entry: &Entry| table.body().any(|row| row.first() == entry.word);
    let is_unclear = match entries {
        [] => false,
        [only] => word_count(&only.word) > 2,
        [first, _] => is_run_on(first) && entries.iter().all(|it| word_count(&it.word) > 1),
        [most @ .., _] => most.iter().all(is_run_on),
    };
    if is_unclear && is_bare(&entries[0]) {
        let (line, text) = (entries[0].line, quote(&entries[0].word));
        return Err(ListError::WordsOrPhrase { line, text });
    }
    Ok(())
}
