//! The rows that hold no word wherever they stand: headings, form fields, remarks and totals.

use super::labels::Label;
use super::names::{is_form_field, is_period, is_total, role};
use super::split::pieces;
use super::table::{Cut, Row, Table, has_letters, starts_large, starts_small, word_count};

pub fn mark_sections(table: &mut Table) {
    let rows = &mut table.rows;
    let count = |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    // What most rows have in common sets none of them apart.
    let signs: [fn(&Row) -> bool; 4] = [has_colon, is_decorated, is_dated, is_remark];
    let signs = Vec::from_iter(
        signs
            .into_iter()
            .filter(|&sign| 2 * count(sign) <= rows.len()),
    );
    let hashes_mark = count(is_hashed) < rows.len();
    let is_labelled = 2 * count(has_label) > rows.len();
    let blocks = || rows.chunk_by(|_, next| !next.follows_blank);
    let is_headed = |block: &[Row]| {
        let is_small = |row: &Row| starts_small(row.first());
        block.len() > 2 && starts_large(block[0].first()) && block[1..].iter().all(is_small)
    };
    let blocks_are_headed = blocks().count() > 1 && blocks().all(is_headed);

    for at in 0..rows.len() {
        let (row, next) = (&rows[at], rows.get(at + 1));
        let starts_block = at == 0 || row.follows_blank;
        let is_outside_count = is_labelled
            && match next {
                Some(next) if starts_count(next) => starts_block || next.first().starts_with('1'),
                _ => row.follows_blank && !starts_small(row.first()),
            };
        let is_heading = is_outside_count
            || blocks_are_headed && starts_block
            || row.is_marked && role(row.first()).is_none() && row.line > 0
            || signs.iter().any(|sign| sign(row));
        let is_sum =
            next.is_none() && is_total(row.first()) && row.filled().any(|(_, it)| !has_letters(it));
        rows[at].is_heading = hashes_mark && is_hashed(row)
            || !has_label(row) && (is_heading && row.width() == 1 || is_form(row, table.cut))
            || is_sum && at > 0 && starts_small(rows[at - 1].first());
    }
}

/// A Markdown heading, or a comment.
fn is_hashed(row: &Row) -> bool {
    let after = row.first().trim_start_matches('#');
    after.len() < row.first().len() && after.starts_with(' ') || row.first().starts_with("//")
}

fn has_colon(row: &Row) -> bool {
    (row.filled().last()).is_some_and(|(_, it)| it.trim_end_matches('*').ends_with([':', '：']))
}

fn is_decorated(row: &Row) -> bool {
    let ends = [
        ("**", "**"),
        ("==", "=="),
        ("--", "--"),
        ("~~", "~~"),
        ("[", "]"),
        ("【", "】"),
    ];
    let text = row.first();
    ends.iter()
        .any(|(open, close)| text.starts_with(open) && text.ends_with(close))
}

/// `Week 2`, or `Page 1 of 3`.
fn is_dated(row: &Row) -> bool {
    starts_large(row.first()) && is_period(row.first()) && pieces(&row.text()).len() == 1
}

/// A sentence that stands apart, such as `Test on Friday!`
fn is_remark(row: &Row) -> bool {
    let (text, words) = (row.first(), word_count(row.first()));
    row.follows_blank
        && starts_large(text)
        && (words > 5 || words > 2 && text.ends_with(['.', '!']))
}

/// `Name: ______`, or among bare words `Date: 3 May`.
fn is_form(row: &Row, cut: Cut) -> bool {
    let has_blank = row.filled().any(|(_, cell)| cell.contains("___"));
    has_blank && (row.first().contains(':') || row.width() == 1)
        || cut != Cut::ClueMark && is_form_field(row.first())
}

pub fn has_label(row: &Row) -> bool {
    let first = row.first();
    Label::of(first).is_some() || row.width() > 1 && !has_letters(first)
}

/// Whether it has a bullet, or the first label of a count.
pub fn starts_count(row: &Row) -> bool {
    match Label::of(row.first()) {
        Some(label) => label.is_first(),
        None => has_label(row) && row.first().trim_matches(['.', ')']) == "1",
    }
}
