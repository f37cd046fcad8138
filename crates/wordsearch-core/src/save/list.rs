//! A word list is saved as its entries. One with a clue is an object of `text` and `clue`; or, where
//! values do not tell their kind, a string with a tab between them, which no word of format 1 has.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{ListError, WordList};

parlour_game::saved_as!(WordList, Vec<Entry>, save, load);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    text: Cow<'a, str>,
    clue: Option<Cow<'a, str>>,
}

struct Entry<'a>(Fields<'a>);

fn save(list: &WordList) -> Vec<Entry<'_>> {
    let entries = list.entries().map(|(text, clue)| Fields {
        text: text.into(),
        clue: clue.map(Cow::from),
    });
    entries.map(Entry).collect()
}

fn load(entries: Vec<Entry>) -> Result<WordList, ListError> {
    WordList::with_clues(entries.into_iter().map(|Entry(it)| (it.text, it.clue)))
}

impl Serialize for Entry<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Fields { text, clue } = &self.0;
        match clue {
            None => text.serialize(to),
            Some(_) if to.is_human_readable() => self.0.serialize(to),
            Some(clue) => [&**text, &**clue].join("\t").serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Entry<'_> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(EntryVisitor)
        } else {
            from.deserialize_str(EntryVisitor)
        }
    }
}

struct EntryVisitor;

impl<'de> de::Visitor<'de> for EntryVisitor {
    type Value = Entry<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word, or an object of text and clue")
    }

    fn visit_str<E: de::Error>(self, entry: &str) -> Result<Self::Value, E> {
        let (text, clue) = entry.trim().split_once('\t').unwrap_or((entry, ""));
        Ok(Entry(Fields {
            text: Cow::Owned(text.into()),
            clue: Some(Cow::Owned(clue.into())),
        }))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(fields)).map(Entry)
    }
}
