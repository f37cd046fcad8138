//! A built-in language is saved as its tag, and any other as its rules.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::language::Source;
use crate::{Language, Rules};

/// The form where values do not tell their kind, as in postcard.
#[derive(Serialize, Deserialize)]
enum Saved<'a> {
    Tag(Cow<'a, str>),
    Rules(Cow<'a, Rules<String>>),
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match (&self.0, to.is_human_readable()) {
            (Source::BuiltIn(rules), true) => rules.tag.serialize(to),
            (Source::Custom(rules), true) => rules.serialize(to),
            (Source::BuiltIn(rules), false) => Saved::Tag(rules.tag.into()).serialize(to),
            (Source::Custom(rules), false) => Saved::Rules(Cow::Borrowed(rules)).serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let saved = if from.is_human_readable() {
            from.deserialize_any(TagOrRules)?
        } else {
            Saved::deserialize(from)?
        };
        let language = match saved {
            Saved::Tag(tag) => tag.parse(),
            Saved::Rules(rules) => Self::new(rules.into_owned()),
        };
        language.map_err(de::Error::custom)
    }
}

struct TagOrRules;

impl<'de> de::Visitor<'de> for TagOrRules {
    type Value = Saved<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a language's tag, or an object of its rules")
    }

    fn visit_str<E: de::Error>(self, tag: &str) -> Result<Self::Value, E> {
        Ok(Saved::Tag(Cow::Owned(tag.into())))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        let rules = Rules::deserialize(MapAccessDeserializer::new(fields))?;
        Ok(Saved::Rules(Cow::Owned(rules)))
    }
}
