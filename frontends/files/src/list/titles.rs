//! The titles above a list, which only their wording and their place give away.

use super::ListReader;
use super::names::{Role, is_period, names_a_list, role};
use super::notes::Notes;
use super::sections::{has_label, starts_count};
use super::split::{is_enumeration, pieces};
use super::table::{
    Cut, Row, SAMPLE, TOP_ROWS, Table, has_letters, starts_large, starts_small, word_count,
};

/// Marks the titles above a list that has no header of several columns.
pub fn mark_titles(table: &mut Table, flags: &ListReader, notes: &mut Notes) {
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
    let is_over_small = below.len() > 2 && below.iter().all(|row| starts_small(row.first()));
    // `Farm Animals` and `ANIMALS`, but not `Ice cream` or `NASA`.
    let is_displayed = is_longer && text.split_whitespace().all(starts_large)
        || text.chars().count() > 4 && starts_large(text) && !text.contains(char::is_lowercase);
    let signs_of_a_title = [
        !is_small && is_set_off && (gaps == 1 || stands_out || is_longer),
        !is_small && is_longer && (is_header_below || is_over_columns),
        stands_out && (is_over_columns || role(text) == Some(Role::Item)),
        is_displayed && is_over_small,
        is_longer && flags.single_words,
    ];
    if signs_of_a_title.contains(&true) {
        Verdict::Title
    } else if below.len() > 2
        && (is_set_off && gaps == 1 || !is_small && (is_over_small || is_longer))
    {
        Verdict::Doubt
    } else {
        Verdict::Word
    }
}
