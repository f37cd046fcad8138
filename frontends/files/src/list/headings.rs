//! The rows that hold no words: titles, the header, and the headings of sections.

use super::names::{Role, role};
use super::notes::Notes;
use super::sections::mark_sections;
use super::table::{
    Cut, Row, SAMPLE, TOP_ROWS, Table, has_letters, starts_small, trim, word_count,
};
use super::titles::mark_titles;
use super::{Column, ListError, ListReader};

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
    trim(
        heading
            .text()
            .trim_matches(['#', '*', '=', '~', '-', '[', ']', ':', '：', ' ']),
    )
    .into()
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
    // A template with no words in it yet.
    let is_bare = |&at: &usize| {
        is_plain_header(&rows[at])
            && rows[at]
                .filled()
                .any(|(_, it)| role(it) == Some(Role::Clue))
    };
    let last = rows
        .len()
        .checked_sub(1)
        .filter(|_| table.body().count() == 1);
    top()
        .find(is_header)
        .map(|(at, _)| at)
        .or(last.filter(is_bare))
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
