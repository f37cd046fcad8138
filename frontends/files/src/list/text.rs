//! Text: typed lists, CSV with any separator, and Markdown.

use super::names::is_form_field;
use super::split::{SEPARATORS, at_clue_mark, at_gaps, at_signs, label_length, quoted};
use super::table::{Cut, MAX_CELLS, Row, SAMPLE, Table, trim};
use super::{ListError, Separator, markdown};

pub fn table(text: &str, separator: Option<Separator>) -> Result<Table, ListError> {
    // Word processors break lines and pages with these.
    let text = text.replace(['\u{b}', '\u{c}'], "\n");
    let text = markdown::flattened(&text).unwrap_or(text);
    let hint = text.lines().find_map(separator_hint);
    let cut = match separator {
        Some(Separator::Sign(sign)) => Cut::At(sign),
        Some(Separator::Space | Separator::None) => Cut::Lines,
        None => hint.map_or_else(|| likeliest_cut(&text), Cut::At),
    };
    let records = match cut {
        Cut::At(sign) => delimited(&text, sign)?,
        _ => (1..).zip(text.lines()).map(|it| typed(it, cut)).collect(),
    };
    if records.iter().map(|row| row.cells.len()).sum::<usize>() > 2 * MAX_CELLS {
        return Err(ListError::TooLarge);
    }

    let (mut rows, mut next_line) = (Vec::<Row>::new(), 1);
    for mut row in records {
        let line = row.typed.as_deref().unwrap_or_default();
        if row.width() == 0 || separator_hint(line).is_some() || line.starts_with("```") {
            continue;
        }
        if is_rule(line) {
            let is_first = rows.len() == 1;
            if let Some(above) = rows.last_mut().filter(|_| row.line == next_line) {
                above.is_marked = is_first || above.follows_blank || line.contains('|');
            }
            continue;
        }
        row.follows_blank = !rows.is_empty() && row.line > next_line;
        next_line = row.line + line.lines().count();
        if cut == Cut::At('|') && line.starts_with('|') {
            row.cells.remove(0);
        }
        if separator.is_some_and(|it| it != Separator::Space) {
            row.typed = None;
        }
        rows.push(row);
    }
    Ok(Table {
        rows,
        cut,
        is_export: hint.is_some(),
    })
}

/// The line by which a spreadsheet names its separator.
fn separator_hint(line: &str) -> Option<char> {
    match line.trim_matches(['"', ' ']).strip_prefix("sep=")? {
        "" => Some('\t'),
        sign => sign.chars().next().filter(|it| SEPARATORS.contains(it)),
    }
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|sign| "-=_*~—─|:+ \t".contains(sign))
        && line.matches(['-', '=', '_', '*', '~', '—', '─']).count() > 2
}

/// What comes first in most lines. A dash or a gap may be part of an entry, so it needs half of them.
fn likeliest_cut(text: &str) -> Cut {
    let lines = text.lines().map(trim).filter(|line| {
        let is_heading = line.starts_with("# ") || line.ends_with(':') || is_form_field(line);
        !(line.is_empty() || is_rule(line) || is_heading)
    });
    let votes: Vec<_> = lines.take(SAMPLE).map(first_cut).collect();
    let count = |cut| votes.iter().filter(|&&vote| vote == cut).count();
    let loose = [Cut::Gap, Cut::ClueMark].into_iter();
    let loose = loose.filter(|&cut| 2 * count(cut) >= votes.len());
    let cuts = loose.chain(SEPARATORS.map(Cut::At));
    let cuts = cuts.filter(|&cut| count(cut) > 0);
    cuts.max_by_key(|&cut| count(cut)).unwrap_or(Cut::Lines)
}

fn first_cut(line: &str) -> Cut {
    let line = &line[label_length(line)..];
    let line = quoted(line).map_or(line, |(_, after)| after);
    if line.contains('\t') {
        return Cut::At('\t');
    }
    let mark = at_clue_mark(line)
        .filter(|_| at_signs(line).len() < 4)
        .map(|(word, _)| (word.len(), Cut::ClueMark));
    let sign = line.char_indices().find(|(_, it)| SEPARATORS.contains(it));
    let sign = sign.map(|(at, sign)| (line[..at].trim_end().len(), Cut::At(sign)));
    let gap = line.find("  ").map(|at| (at, Cut::Gap));
    let first = [mark, sign, gap]
        .into_iter()
        .flatten()
        .min_by_key(|it| it.0);
    first.map_or(Cut::Lines, |(_, cut)| cut)
}

fn typed((number, line): (usize, &str), cut: Cut) -> Row {
    let line = trim(line);
    let marked = (cut == Cut::ClueMark).then(|| at_clue_mark(line)).flatten();
    let cells = match marked {
        Some((word, clue)) => vec![word.into(), clue.into()],
        None if cut == Cut::Gap => at_gaps(line),
        None => vec![line.into()],
    };
    Row {
        typed: Some(line.into()),
        ..Row::new(number, cells)
    }
}

fn delimited(text: &str, sign: char) -> Result<Vec<Row>, ListError> {
    // The parser takes one byte, and decoded text has no control codes.
    const STAND_IN: &str = "\u{1f}";
    let sign = sign.to_string();
    let text = text.replace(&sign, STAND_IN);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(STAND_IN.as_bytes()[0])
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut line) = (0, 1);
    // Reading text from memory, in rows of any length, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let source = text[start..end].trim_start_matches('\n');
        line += end - start - source.len();
        if source.trim_end().contains('\n') && source.matches('"').count() % 2 == 1 {
            return Err(ListError::OpenQuote(line));
        }
        let cells = record.iter().map(|cell| cell.replace(STAND_IN, &sign));
        rows.push(Row {
            typed: Some(trim(source).replace(STAND_IN, &sign)),
            ..Row::new(line, cells.collect())
        });
        (start, line) = (end, line + source.matches('\n').count());
    }
    Ok(rows)
}
