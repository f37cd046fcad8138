//! Reads any type from a [`Node`].
//!
//! `serde_json` compiles its parser again into each type that it reads, and a struct's reader both
//! for an object and for an array. Here a type gets only the method of its visitor that it needs.

use std::slice;
use std::str::FromStr;

use serde::de::{self, DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};

use super::fault::Fault;
use super::tree::{Node, parse};

type Result<T> = std::result::Result<T, Fault>;
type Names = &'static [&'static str];

impl Node<'_> {
    fn is_not(&self, expected: &dyn Expected) -> Fault {
        let found = match self {
            Self::Null => Unexpected::Unit,
            Self::Bool(value) => Unexpected::Bool(*value),
            Self::Number(digits) => Unexpected::Other(digits),
            Self::Text(text) | Self::Key(text) => Unexpected::Str(text),
            Self::List(_) => Unexpected::Seq,
            Self::Object(_) => Unexpected::Map,
        };
        Fault::invalid_type(found, expected)
    }

    fn number<T: FromStr>(&self, expected: &dyn Expected) -> Result<T> {
        let digits = match self {
            Self::Number(digits) => digits,
            Self::Key(key) if matches!(parse(key), Ok(Node::Number(_))) => &**key,
            _ => "",
        };
        digits.parse().map_err(|_| self.is_not(expected))
    }

    fn text(&self, expected: &dyn Expected) -> Result<&str> {
        match self {
            Self::Text(text) | Self::Key(text) => Ok(text),
            _ => Err(self.is_not(expected)),
        }
    }

    fn items(&self, length: Option<usize>, expected: &dyn Expected) -> Result<Items<'_>> {
        match self {
            Self::List(all) if length.is_none_or(|it| it == all.len()) => {
                Ok(Items { all, read: 0 })
            }
            Self::List(all) => Err(Fault::invalid_length(all.len(), expected)),
            _ => Err(self.is_not(expected)),
        }
    }

    fn entries(&self, expected: &dyn Expected) -> Result<Entries<'_>> {
        match self {
            Self::Object(all) => Ok(Entries {
                rest: all.as_chunks().0.iter(),
                entry: const { &[Node::Null, Node::Null] },
            }),
            _ => Err(self.is_not(expected)),
        }
    }

    /// A variant is its name, or an object with its name as the one key.
    fn variant(&self) -> Result<Variant<'_>> {
        match self {
            Self::Text(_) => Ok(Variant(self, const { &Node::Null })),
            Self::Object(all) if all.len() == 2 => Ok(Variant(&all[0], &all[1])),
            _ => Err(self.is_not(&"a name, or an object with one field")),
        }
    }
}

/// Methods that take only a visitor, and go on to `$to`.
macro_rules! forward {
    ($to:ident: $($method:ident)+) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            self.$to(visitor)
        })+
    };
}

impl<'de> Deserializer<'de> for &'de Node<'de> {
    type Error = Fault;

    /// Only the types that take more than one kind of value come here, and none of them takes a
    /// fraction or a sign.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match *self {
            Node::Null => visitor.visit_unit(),
            Node::Bool(value) => visitor.visit_bool(value),
            Node::Number(_) => self.deserialize_u64(visitor),
            Node::Text(_) | Node::Key(_) => self.deserialize_str(visitor),
            Node::List(_) => self.deserialize_seq(visitor),
            Node::Object(_) => self.deserialize_map(visitor),
        }
    }

    serde::forward_to_deserialize_any!(bool bytes byte_buf unit unit_struct);
    forward!(deserialize_u64: deserialize_u8 deserialize_u16 deserialize_u32);
    forward!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    forward!(deserialize_f64: deserialize_f32);
    forward!(deserialize_str: deserialize_char deserialize_string deserialize_identifier);

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.number(&visitor)?;
        visitor.visit_u64(number)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.number(&visitor)?;
        visitor.visit_i64(number)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.number(&visitor)?;
        visitor.visit_f64(number)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let text = self.text(&visitor)?;
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Node::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.items(None, &visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        let items = self.items(Some(length), &visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let entries = self.entries(&visitor)?;
        visitor.visit_map(entries)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: Names, to: V) -> Result<V::Value> {
        self.deserialize_map(to)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, to: V) -> Result<V::Value> {
        to.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V>(self, _: &str, length: usize, visitor: V) -> Result<V::Value>
    where
        V: Visitor<'de>,
    {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, to: V) -> Result<V::Value> {
        to.visit_enum(self.variant()?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

struct Items<'a> {
    all: &'a [Node<'a>],
    read: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(item) = self.all.get(self.read) else {
            return Ok(None);
        };
        self.read += 1;
        let value = seed.deserialize(item).map(Some);
        value.map_err(|fault| fault.in_item(self.read - 1))
    }
}

struct Entries<'a> {
    rest: slice::Iter<'a, [Node<'a>; 2]>,
    entry: &'a [Node<'a>; 2],
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some(entry) = self.rest.next() else {
            return Ok(None);
        };
        self.entry = entry;
        seed.deserialize(&entry[0]).map(Some)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value> {
        let [key, value] = self.entry;
        seed.deserialize(value).map_err(|fault| fault.in_field(key))
    }
}

/// A name, and what goes with it.
struct Variant<'a>(&'a Node<'a>, &'a Node<'a>);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self)> {
        Ok((seed.deserialize(self.0)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'de> {
    type Error = Fault;

    fn unit_variant(self) -> Result<()> {
        self.newtype_variant()
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        (seed.deserialize(self.1)).map_err(|fault| fault.in_field(self.0))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        (self.1.deserialize_tuple(length, visitor)).map_err(|fault| fault.in_field(self.0))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: Names, visitor: V) -> Result<V::Value> {
        (self.1.deserialize_map(visitor)).map_err(|fault| fault.in_field(self.0))
    }
}
