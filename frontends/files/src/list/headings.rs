//! The rows that hold no words: titles, the header, and the headings of sections.

use super::labels::Label;
use super::names::{Role, is_period, names_a_list, role};
use super::notes::Notes;
use super::split::{is_enumeration, pieces};
use super::table::{Cut, Row, Table, has_letters, starts_small, trim, word_count};
use super::{Column, ListError, ListReader};

/// How many rows may stand above the words.
const TOP_ROWS: usize = 12;
/// How many rows show what the rest of a list is like.
const SAMPLE: usize = 200;

pub struct Top {
    pub title: Option<String>,
    pub header: Option<Row>,
}

/// Marks every heading, and takes the header out of the table.
pub fn set_aside(
    table: &mut Table,
    flags: &ListReader,
    notes: &mut Notes,
) -> Result<Top, ListError> {
    turn_upright(table);
    let header = if let Some(first) = flags.first_line {
        let above = table.rows.partition_point(|row| row.line < first.get());
        for row in &mut table.rows[..above] {
            row.is_heading = true;
        }
        let is_header = |row: &Row| row.width() > 1 || is_named(row, flags);
        table.rows[..above].iter().rposition(is_header)
    } else {
        mark_sections(table);
        let named = named_header(table, flags);
        if named.is_none() {
            mark_titles(table, flags, notes);
        }
        named.or_else(|| unnamed_header(table))
    };

    let header = header.map(|at| {
        for row in &mut table.rows[..at] {
            row.is_heading = true;
        }
        table.rows.remove(at)
    });
    let start = table.body().next().ok_or(ListError::Empty)?.line;
    if flags.first_line.is_none() {
        for row in table.rows.iter().filter(|row| row.is_heading) {
            let remark = "is read as a heading, not a word (--first-line N says where words start)";
            notes.on(row.line, &row.text(), remark);
        }
        if let Some(row) = header
            .as_ref()
            .filter(|row| row.line > 0 && !is_plain_header(row))
        {
            let remark = format!("is read as a header; --first-line {} keeps it", row.line);
            notes.on(row.line, &row.text(), &remark);
        }
    }
    if let Some(header) = header.as_ref().filter(|header| header.width() > 1) {
        // A header is repeated on each printed page, and in joined files.
        table.rows.retain(|row| !row.filled().eq(header.filled()));
    }
    let above = table.rows.iter().take_while(|row| row.line < start);
    let title = above.map(name_of).find(|name| !name.contains("__"));
    Ok(Top { title, header })
}

/// A heading's text, without the signs that make it one.
pub fn name_of(heading: &Row) -> String {
    trim(heading.text().trim_matches(['#', '*', ':', '：', ' '])).into()
}

/// Turns a table whose headers run down its first column.
fn turn_upright(table: &mut Table) {
    if let [words, clues] = &table.rows[..]
        && role(words.cell(0)) == Some(Role::Word)
        && role(clues.cell(0)) == Some(Role::Clue)
        && words.width() > 2
    {
        let pair = |at| vec![words.cell(at).into(), clues.cell(at).into()];
        let columns = 0..words.cells.len().max(clues.cells.len());
        *table = Table::of_cells(columns.map(|at| Row::new(words.line, pair(at))));
    }
}

fn has_label(row: &Row) -> bool {
    let first = row.first();
    Label::of(first).is_some() || row.width() > 1 && !has_letters(first)
}

/// Marks what is a heading wherever it stands.
fn mark_sections(table: &mut Table) {
    let rows = &mut table.rows;
    let is_hashed = |row: &Row| {
        let after = row.first().trim_start_matches('#');
        after.len() < row.first().len() && after.starts_with(' ') || row.first().starts_with("//")
    };
    let has_colon = |row: &Row| {
        (row.filled().last()).is_some_and(|(_, it)| it.trim_end_matches('*').ends_with([':', '：']))
    };
    // If every row has the sign, it marks nothing.
    let hashes_mark = !rows.iter().all(is_hashed);
    let colons_mark = 2 * rows.iter().filter(|row| has_colon(row)).count() <= rows.len();
    let is_labelled = 2 * rows.iter().filter(|row| has_label(row)).count() > rows.len();
    for at in 0..rows.len() {
        let (row, is_alone) = (&rows[at], rows[at].width() == 1);
        let is_form = row.filled().any(|(_, cell)| cell.contains("___"))
            && (row.first().contains(':') || is_alone)
            && !has_label(row);
        let starts_labels = is_labelled
            && is_alone
            && !has_label(row)
            && rows.get(at + 1).is_some_and(starts_count)
            && (row.follows_blank || at == 0 || rows[at + 1].first().starts_with('1'));
        rows[at].is_heading = hashes_mark && is_hashed(row)
            || colons_mark && is_alone && has_colon(row) && !has_label(row)
            || is_alone && row.is_marked && role(row.first()).is_none() && row.line > 0
            || is_form
            || starts_labels;
    }
}

/// Whether it has a bullet, or the first label of a count.
fn starts_count(row: &Row) -> bool {
    let is_first = |number| number == 1 || "aAiIаАαΑא".chars().any(|it| u32::from(it) == number);
    match Label::of(row.first()) {
        Some(label) => label.number.is_none_or(is_first),
        None => has_label(row) && row.first().trim_matches(['.', ')']) == "1",
    }
}

/// Whether it holds the header that `--column` names.
fn is_named(row: &Row, flags: &ListReader) -> bool {
    matches!(&flags.column, Some(Column::Named(name)) if column_named(row, name).is_some())
}

pub fn column_named(header: &Row, name: &str) -> Option<usize> {
    let is_it = |cell: &str| cell.trim_matches(['*', ':']).to_lowercase() == name.to_lowercase();
    header
        .filled()
        .find_map(|(at, cell)| is_it(cell).then_some(at))
}

/// Whether it is beyond doubt a header, as `Word, Clue` is.
fn is_plain_header(row: &Row) -> bool {
    let roles: Option<Vec<_>> = row.filled().map(|(_, cell)| role(cell)).collect();
    roles.is_some_and(|roles| roles.len() > 1 && roles.contains(&Role::Word))
}

/// The first row that names its columns in known terms.
fn named_header(table: &Table, flags: &ListReader) -> Option<usize> {
    let rows = &table.rows;
    let top = || {
        rows.iter()
            .enumerate()
            .take(TOP_ROWS.min(rows.len().saturating_sub(1)))
    };
    if let Some((at, _)) = top().find(|(_, row)| is_named(row, flags)) {
        return Some(at);
    }
    let is_header = |&(at, row): &(usize, &Row)| {
        let roles: Vec<_> = row.filled().filter_map(|(_, cell)| role(cell)).collect();
        let is_first = rows[..at].iter().all(|it| it.is_heading || it.width() == 1);
        let has = |role| roles.contains(&role);
        let is_sure = has(Role::Word) && roles.iter().any(|&role| role >= Role::Clue);
        // Words typed with a comma and a space after each are seldom a table.
        let is_typed = row.has_spaced_cells();
        let names_enough = match roles[..] {
            [] => false,
            // "clue - a hint" is an entry.
            _ if table.cut == Cut::ClueMark => roles.len() == 2 && roles[0] <= Role::Item,
            _ if is_typed => roles.len() == row.width() || has(Role::Clue) && row.width() == 2,
            [Role::Word | Role::Clue] => row
                .filled()
                .all(|(_, cell)| has_letters(cell) && word_count(cell) < 4),
            [_] => false,
            _ => roles.iter().any(|&role| role <= Role::Clue),
        };
        row.is_marked && !row.is_heading && (row.width() > 1 || row.line == 0)
            || row.width() > 1
                && (is_sure && (is_first || is_plain_header(row)) || is_first && names_enough)
    };
    top().find(is_header).map(|(at, _)| at)
}

/// Marks the titles above a list that has no header of several columns.
fn mark_titles(table: &mut Table, flags: &ListReader, notes: &mut Notes) {
    for at in 0..TOP_ROWS.min(table.rows.len().saturating_sub(1)) {
        if table.rows[at].is_heading {
            continue;
        }
        match judge(table, at, flags) {
            Verdict::Title => table.rows[at].is_heading = true,
            Verdict::Word => return,
            Verdict::Doubt => {
                let Row { line, .. } = table.rows[at];
                let remark = format!(
                    "is read as a word; if it is a title, give --first-line {}",
                    line + 1
                );
                return notes.on(line, table.rows[at].first(), &remark);
            }
        }
    }
}

enum Verdict {
    Title,
    Word,
    /// Likelier a word.
    Doubt,
}

/// What a row is that has nothing but titles above it.
fn judge(table: &Table, at: usize, flags: &ListReader) -> Verdict {
    let (row, text) = (&table.rows[at], table.rows[at].first());
    let below = table.rows[at + 1..].iter().filter(|row| !row.is_heading);
    let below: Vec<_> = below.take(SAMPLE).collect();
    let most = |test: &dyn Fn(&Row) -> bool| {
        2 * below.iter().filter(|row| test(row)).count() > below.len()
    };
    if below.is_empty() || has_label(row) && !is_period(text) {
        return Verdict::Word;
    }
    let reads_as_title = |row: &Row| {
        is_period(row.first()) || names_a_list(row.first()) && !starts_small(row.first())
    };
    let is_sole_title = reads_as_title(row) && !most(&reads_as_title);
    let is_counted_below = (below.iter().take(3)).any(|row| starts_count(row)) && most(&has_label);
    if row.width() > 1 {
        let is_sentence = table.cut == Cut::ClueMark && !is_enumeration(row.cell(1));
        let is_title = is_sole_title
            && (is_sentence || is_period(text) && table.cut != Cut::ClueMark)
            || is_sentence && is_counted_below;
        return if is_title {
            Verdict::Title
        } else {
            Verdict::Word
        };
    }
    if is_sole_title
        || is_counted_below
        || !has_letters(text) && most(&|row| has_letters(row.first()))
    {
        return Verdict::Title;
    }
    if row
        .typed
        .as_deref()
        .is_some_and(|line| pieces(line).len() > 1)
    {
        return Verdict::Word;
    }

    let is_small = starts_small(text);
    let stands_out = !is_small && most(&|row| starts_small(row.first()));
    let is_longer = word_count(text) > 1 && below.iter().all(|row| word_count(row.first()) == 1);
    if role(text) == Some(Role::Word) {
        return if table.is_export || !is_small {
            Verdict::Title
        } else {
            Verdict::Doubt
        };
    }
    let is_header_below =
        role(below[0].first()) == Some(Role::Word) && !starts_small(below[0].first());
    let is_over_columns = most(&|row| row.width() > 1);
    let gaps = below.iter().filter(|row| row.follows_blank).count();
    let is_set_off = below[0].follows_blank && (2 * gaps <= below.len() || below[0].width() > 2);
    if flags.single_words {
        // All the words of such a game are of one length.
        let length = |text: &str| (text.split([' ', ',', ';']).next()).map(|it| it.chars().count());
        let fits = |word| length(word) == length(below[0].first());
        if text.split_whitespace().all(fits) && !is_header_below {
            return Verdict::Word;
        }
    }
    if !is_small
        && (is_set_off && (gaps == 1 || stands_out || is_longer) || is_header_below && is_longer)
        || is_over_columns && (stands_out || is_longer && !is_small)
        || stands_out && table.is_export && role(text).is_some()
        || flags.single_words && is_longer
    {
        Verdict::Title
    } else if is_set_off && gaps == 1 && below.len() > 2
        || stands_out && below.len() > 2 && below.iter().all(|row| starts_small(row.first()))
    {
        Verdict::Doubt
    } else {
        Verdict::Word
    }
}

/// A first row in unknown terms that is unlike the columns beneath it.
fn unnamed_header(table: &Table) -> Option<usize> {
    let at = table.rows.iter().position(|row| !row.is_heading)?;
    let row = &table.rows[at];
    let below = || table.body().skip(1).take(SAMPLE);
    let all_below = |column, test: &dyn Fn(&str) -> bool| {
        let mut cells = below()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty());
        cells.clone().count() > 1 && cells.all(test)
    };
    let heads_numbers =
        |(column, cell)| has_letters(cell) && all_below(column, &|it| !has_letters(it));
    let heads_small = |(column, cell)| !starts_small(cell) && all_below(column, &starts_small);
    let heads_sentences =
        |(column, cell)| word_count(cell) == 1 && all_below(column, &|it| word_count(it) > 2);
    let is_header = row.width() > 1
        && below().all(|it| it.cells.len() <= row.cells.len())
        && (row.filled().any(heads_numbers)
            || row.filled().all(heads_small)
            || row.filled().any(heads_small) && row.filled().any(heads_sentences));
    is_header.then_some(at)
}
