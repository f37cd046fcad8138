//! JSON: an array of words, of rows or of objects, or an object of words or of such arrays.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use super::ListError;
use super::names::{Role, role};
use super::table::{MAX_CELLS, Row, Table};

/// Unlike `serde_json::Value`, it keeps an object's order.
#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Text(String),
    Array(Vec<Json>),
    Object(IndexMap<String, Json>),
    Other(serde_json::Value),
}

/// The text, without a Markdown fence or comments above it, if it is meant as JSON.
pub fn within(text: &str) -> Option<&str> {
    let mut text = text.trim();
    while text.starts_with("```") || text.starts_with("//") {
        text = text.split_once('\n')?.1.trim_start();
    }
    Some(text.trim_end_matches('`').trim_end()).filter(|text| is_json(text))
}

/// `[1] cat` and `[ ] cat` are not.
fn is_json(text: &str) -> bool {
    text.strip_prefix(['[', '{']).is_some_and(|inside| {
        inside.trim_start().starts_with(['"', '\'', '[', '{'])
            || inside
                .find([']', '}'])
                .is_none_or(|end| end + 1 == inside.len())
    })
}

pub fn table(text: &str) -> Result<Table, ListError> {
    let values: Result<Vec<Json>, _> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect();
    let mut values = values.map_err(|error| ListError::Json(error.to_string()))?;
    let rows = match values.pop() {
        Some(Json::Array(items)) if values.is_empty() => array(&items)?,
        Some(Json::Object(fields)) if values.is_empty() && !is_entry(&fields) => object(&fields)?,
        // One value a line.
        last => array(&Vec::from_iter(values.into_iter().chain(last)))?,
    };
    Ok(Table::of_cells(rows))
}

/// Whether an object is one entry, as `{"word": "cat"}` is.
fn is_entry(fields: &IndexMap<String, Json>) -> bool {
    let has_word = |(key, value)| matches!(value, &Json::Text(_)) && role(key) == Some(Role::Word);
    fields.keys().all(|key| role(key).is_some())
        && fields
            .iter()
            .map(|(key, it)| (key.as_str(), it))
            .any(has_word)
}

fn array(items: &[Json]) -> Result<Vec<Row>, ListError> {
    let mut keys = IndexSet::new();
    for item in items {
        if let Json::Object(fields) = item {
            keys.extend(fields.keys());
        }
    }
    if keys.len() * items.len() > MAX_CELLS {
        return Err(ListError::TooLarge);
    }
    let mut rows = vec![header(keys.iter().map(|key| key.as_str()))];
    for (line, item) in (1..).zip(items) {
        let cells = match item {
            Json::Object(fields) => (keys.iter())
                .map(|&key| fields.get(key).map(cell).unwrap_or_default())
                .collect(),
            Json::Array(cells) => cells.iter().map(cell).collect(),
            word => vec![cell(word)],
        };
        rows.push(Row::new(line, cells));
    }
    Ok(rows)
}

fn object(fields: &IndexMap<String, Json>) -> Result<Vec<Row>, ListError> {
    let arrays = Vec::from_iter(fields.iter().filter_map(|(key, value)| match value {
        Json::Array(items) => Some((key, items)),
        _ => None,
    }));
    let named = arrays.iter().find(|(key, _)| role(key) == Some(Role::Word));
    if let Some((_, items)) = named.or(arrays.first().filter(|_| arrays.len() == 1)) {
        return array(items);
    }
    let mut rows = vec![header(["theme", "word", "clue"])];
    let mut add = |theme: &str, word, clue| {
        rows.push(Row::new(rows.len(), vec![theme.into(), word, clue]));
    };
    for (key, value) in fields {
        match value {
            Json::Array(words) if words.iter().all(|word| matches!(word, Json::Text(_))) => {
                for word in words {
                    add(key, cell(word), String::new());
                }
            }
            Json::Text(clue) if arrays.is_empty() => add("", key.clone(), clue.clone()),
            Json::Other(_) if arrays.is_empty() => add("", key.clone(), String::new()),
            _ => return Err(ListError::Json("put the words in an array `words`".into())),
        }
    }
    Ok(rows)
}

fn header<'a>(names: impl IntoIterator<Item = &'a str>) -> Row {
    Row {
        is_marked: true,
        ..Row::new(0, names.into_iter().map(String::from).collect())
    }
}

fn cell(value: &Json) -> String {
    match value {
        Json::Text(text) => text.clone(),
        Json::Array(items) => Vec::from_iter(items.iter().map(cell)).join(", "),
        Json::Object(fields) => Vec::from_iter(fields.values().map(cell)).join(", "),
        Json::Other(serde_json::Value::Null) => String::new(),
        Json::Other(value) => value.to_string(),
    }
}
