//! Reads a book's themes from one list with a theme column or headings, or from a folder of lists.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_files::{List, ListReader, display_name, has_extension};
use wordsearch_core::WordList;

/// What a list in a folder may be called, if it has an extension at all.
const LIST_EXTENSIONS: [&str; 12] = [
    "txt", "text", "lst", "csv", "tsv", "tab", "md", "json", "xlsx", "xlsm", "xls", "ods",
];

/// The words of one puzzle.
pub struct Theme {
    pub title: String,
    /// Its file, first line and title, as a message gives them.
    pub place: String,
    pub words: WordList,
}

/// The heading above all the themes, and the themes in their order.
pub fn read(path: &Path, reader: &ListReader) -> Result<(Option<String>, Vec<Theme>)> {
    if !path.is_dir() {
        let list = reader.read(path)?;
        return Ok((list.title.clone(), themes_of(list, path, &stem(path))?));
    }
    let files = lists_in(path).with_context(|| format!("{}: cannot read", display_name(path)))?;
    ensure!(
        !files.is_empty(),
        "{}: the folder has no word lists",
        display_name(path)
    );
    let stems: Vec<_> = files.iter().map(|file| stem(file)).collect();
    // Numbers that every name has only put the files in order.
    let unnumbered: Option<Vec<_>> = stems.iter().map(|it| without_number(it)).collect();
    let mut themes = Vec::new();
    for (file, name) in files.iter().zip(unnumbered.unwrap_or(stems)) {
        themes.extend(themes_of(reader.read(file)?, file, &name)?);
    }
    Ok((None, themes))
}

/// Gathers each theme's entries, wherever they stand. Those with none go under the list's title, or
/// else its `name`.
fn themes_of(list: List, path: &Path, name: &str) -> Result<Vec<Theme>> {
    let (mut groups, mut indexes) = (Vec::<(String, List)>::new(), HashMap::new());
    for entry in list.entries {
        let title = entry
            .theme
            .as_deref()
            .or(list.title.as_deref())
            .unwrap_or(name);
        let index = *indexes.entry(title.to_lowercase()).or_insert(groups.len());
        if index == groups.len() {
            let empty = List {
                entries: Vec::new(),
                title: None,
                notes: Vec::new(),
            };
            groups.push((title.into(), empty));
        }
        groups[index].1.entries.push(entry);
    }
    let theme = |(title, list): (String, List)| {
        let file = display_name(path);
        let words = list
            .for_word_search()
            .with_context(|| format!("{file}: theme \"{title}\""))?;
        let place = format!("{file}: line {}: theme \"{title}\"", list.entries[0].line);
        if let Some(repeats) = list.repeats(&words) {
            note(&place, &repeats);
        }
        Ok(Theme {
            title,
            place,
            words,
        })
    };
    groups.into_iter().map(theme).collect()
}

/// The lists of a folder by name, with 9 before 10. What is neither hidden nor a list gets a note.
fn lists_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = entries.collect::<io::Result<_>>()?;
    // An open spreadsheet has a lock file beside it.
    paths.retain(|it| !stem(it).starts_with(['.', '~']));
    paths.sort_by_cached_key(|path| (natural_key(&stem(path)), path.clone()));
    paths.retain(|path| {
        let is_named = LIST_EXTENSIONS.iter().any(|it| has_extension(path, it));
        let is_list = !path.is_dir() && (is_named || path.extension().is_none());
        if !is_list {
            note(
                &display_name(path),
                "is left out: it is not named as a list is",
            );
        }
        is_list
    });
    Ok(paths)
}

/// A name in small letters, with its numbers all of one length.
fn natural_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: &[u8]| {
        let zeros = if run[0].is_ascii_digit() {
            20_usize.saturating_sub(run.len())
        } else {
            0
        };
        [&vec![b'0'; zeros], run].concat()
    };
    runs.flat_map(padded).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace('_', " ")
}

/// `Pets` for `01 - Pets`.
fn without_number(name: &str) -> Option<String> {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let title = rest.trim_start_matches([' ', '-', '.', ')']);
    (rest != name && title != rest && !title.is_empty()).then(|| title.into())
}

fn note(place: &str, text: &str) {
    crate::note(format_args!("{place}: {text}"));
}
