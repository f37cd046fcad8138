//! Reads grids and masks: typed, saved from a spreadsheet, or written by `generate`.

use anyhow::{Result, bail, ensure};
use parlour_files::{Decoding, cells};
use serde::Deserialize;
use wordsearch_core::{Grid, Language, Mask};

/// Far more than the largest puzzle takes. A longer text is only tried as one bare grid.
const MAX_PUZZLE_BYTES: usize = 2 << 20;

/// A grid, and the words that came with it as the text of a list.
pub struct Found {
    /// The letters.
    pub grid: Grid,
    /// Empty if none came.
    pub words: String,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected the JSON of `generate`, or an array of rows"
)]
enum Json {
    Cells(Vec<Vec<String>>),
    Rows(Vec<String>),
    Puzzle {
        grid: Box<Json>,
        words: Option<serde_json::Value>,
    },
    Puzzles(Vec<Json>),
}

/// The one grid in a file.
///
/// # Errors
/// If there is none, or more than one.
pub fn grid(bytes: &[u8], decoding: Decoding, language: &Language) -> Result<Found> {
    if bytes.len() > MAX_PUZZLE_BYTES {
        return Ok(bare(Grid::parse_in(
            &decoding.decode(bytes)?,
            language.clone(),
        )?));
    }
    match decoding.decode(bytes) {
        Ok(text) if text.trim_start().starts_with(['{', '[']) => {
            let values = serde_json::Deserializer::from_str(&text).into_iter();
            from_json(Json::Puzzles(values.collect::<Result<_, _>>()?), language)
        }
        text => match cells(bytes, decoding)?.and_then(|rows| block_of_cells(&rows, language)) {
            Some(rows) => Ok(bare(Grid::in_language(rows, language.clone())?)),
            None => from_text(&text?, language),
        },
    }
}

/// The outline in a file.
///
/// # Errors
/// If it is empty or too large.
pub fn mask(bytes: &[u8], decoding: Decoding) -> Result<Mask> {
    let rows = (bytes.len() <= MAX_PUZZLE_BYTES).then(|| cells(bytes, decoding));
    let Some(rows) = rows
        .transpose()?
        .flatten()
        .and_then(|it| block_of_cells(&it, &Language::UNKNOWN))
    else {
        return Ok(decoding.decode(bytes)?.parse()?);
    };
    let mark = |cell: &String| cell.chars().next().unwrap_or('.');
    let lines = rows
        .iter()
        .flat_map(|row| row.iter().map(mark).chain(['\n']));
    Ok(String::from_iter(lines).parse()?)
}

fn bare(grid: Grid) -> Found {
    let words = String::new();
    Found { grid, words }
}

fn only<T>(mut grids: Vec<T>) -> Result<T> {
    let count = grids.len();
    ensure!(count == 1, "it holds {count} grids; solve one at a time");
    Ok(grids.remove(0))
}

fn from_json(json: Json, language: &Language) -> Result<Found> {
    Ok(match json {
        Json::Cells(rows) => bare(Grid::in_language(rows, language.clone())?),
        Json::Rows(rows) => bare(Grid::parse_in(&rows.join("\n"), language.clone())?),
        Json::Puzzles(puzzles) => from_json(only(puzzles)?, language)?,
        Json::Puzzle { grid, words } => Found {
            words: words.map(|words| words.to_string()).unwrap_or_default(),
            ..from_json(*grid, language)?
        },
    })
}

/// The rows whose cells hold one sign each, without a title above them, a list below them or empty
/// columns beside them. Empty cells pad the short rows.
fn block_of_cells(rows: &[Vec<String>], language: &Language) -> Option<Vec<Vec<String>>> {
    let is_sign = |cell: &String| {
        cell.chars().nth(1).is_none() || Grid::in_language([[cell]], language.clone()).is_ok()
    };
    let is_row = |row: &&Vec<String>| {
        let filled = row.iter().filter(|cell| !cell.is_empty());
        2 * filled.clone().filter(|cell| is_sign(cell)).count() > filled.count()
    };
    let block: Vec<_> = rows
        .iter()
        .skip_while(|row| !is_row(row))
        .take_while(is_row)
        .collect();
    let is_filled = |cell: &String| !cell.is_empty();
    let left = block
        .iter()
        .filter_map(|row| row.iter().position(is_filled))
        .min()?;
    let right = block
        .iter()
        .filter_map(|row| row.iter().rposition(is_filled))
        .max()?;
    let cell = |row: &Vec<String>, x: usize| row.get(x).filter(|&it| it != ".").cloned();
    // One column past the limit is enough for the refusal.
    let columns = || (left..=right).take(usize::from(wordsearch_core::MAX_SIDE) + 1);
    let row = |row| {
        columns()
            .map(|x| cell(row, x).unwrap_or_default())
            .collect()
    };
    (right > left).then(|| block.into_iter().map(row).collect())
}

/// A bare grid, or one with a title above it and its words below.
fn from_text(text: &str, language: &Language) -> Result<Found> {
    let parse = |text: &str| Grid::parse_in(text, language.clone());
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = Vec::from_iter(
        lines
            .split(|line| line.is_empty())
            .filter(|it| !it.is_empty()),
    );
    let whole = parse(text);
    let is_spaced = |line: &&str| {
        let (runs, row) = (line.split_whitespace().count(), parse(line));
        runs > 1 && row.is_ok_and(|row| 4 * usize::from(row.width()) <= 5 * runs)
    };
    let mut grids = Vec::new();
    for (at, &paragraph) in paragraphs.iter().enumerate() {
        let rows = &paragraph[usize::from(!is_spaced(&paragraph[0]))..];
        if rows.len() > 1 && rows.iter().all(is_spaced) {
            grids.push((at, rows));
        }
    }
    let is_all_spaced = paragraphs.iter().copied().flatten().all(is_spaced);
    if grids.is_empty() || is_all_spaced {
        // With no spaces between its letters, only its even rows tell a grid from a list.
        let is_even = |rows: &[&str]| rows.len() > 2 && parse(&rows.join("\n")).is_ok();
        let is_titled = paragraphs.len() > 1 && paragraphs[0].len() == 1 && is_even(paragraphs[1]);
        let has_list = paragraphs.len() == 2 && is_even(paragraphs[0]) && paragraphs[1].len() > 1;
        match whole {
            Ok(grid) => return Ok(bare(grid)),
            Err(error) if is_all_spaced || !(is_titled || has_list) => bail!(error),
            Err(_) => grids.push((usize::from(is_titled), paragraphs[usize::from(is_titled)])),
        }
    }
    let (at, rows) = only(grids)?;
    Ok(Found {
        grid: parse(&rows.join("\n"))?,
        words: paragraphs
            .get(at + 1)
            .map(|it| it.join("\n"))
            .unwrap_or_default(),
    })
}
