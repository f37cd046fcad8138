//! A deserializer that follows a path into a type, and tells what the type asks for there.
//!
//! It offers a struct only the one field that is on the path, and stops with an error on arriving.
//! So unlike `serde-reflection`, it never has to invent a value that passes a type's checks.

use std::any::type_name;
use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

/// One step into a value.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    /// What an option holds, or the data of the variant of this name.
    Inner(&'a str),
    /// An item of a list or tuple, after as many blank ones.
    Item(usize),
    /// The field of this name.
    Field(&'a str),
    /// Nothing but blank values for these fields.
    Only(&'a [&'a str]),
    /// A string, or else a number.
    Scalar { is_text: bool },
    /// Whatever is asked for, as empty as can be.
    Blank,
}

/// What a type asks for.
#[derive(Debug, PartialEq)]
pub enum Asked {
    Plain(&'static str),
    Option,
    List,
    Tuple(usize),
    Struct(&'static [&'static str]),
    Enum(&'static [&'static str]),
    UnitVariant,
    /// It takes more than one kind of value.
    Any,
    Ignored,
}

/// How a probe ended.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Report {
    /// With the name of the Rust type that was being read.
    Arrived(Asked, Option<&'static str>),
    UnknownField(&'static [&'static str]),
    MissingField(&'static str),
    /// A struct needed no more than it was given.
    Complete,
    WrongKind,
    Refused,
}

impl de::Error for Report {
    fn custom<T: Display>(_: T) -> Self {
        Self::Refused
    }

    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Self::WrongKind
    }

    fn unknown_field(_: &str, expected: &'static [&'static str]) -> Self {
        Self::UnknownField(expected)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::MissingField(field)
    }
}

#[derive(Clone, Copy)]
pub struct Probe<'a> {
    path: &'a [Step<'a>],
    rust_type: Option<&'static str>,
}

const BLANK: Probe = Probe {
    path: &[Step::Blank],
    rust_type: None,
};

impl<'a> Probe<'a> {
    pub fn new<T>(path: &'a [Step<'a>]) -> Self {
        let rust_type = Some(type_name::<T>());
        Self { path, rust_type }
    }

    fn onwards(self) -> Self {
        Self {
            path: &self.path[1..],
            rust_type: None,
        }
    }

    fn answer<'de, V: Visitor<'de>>(self, asked: Asked, visitor: V) -> Result<V::Value, Report> {
        match self.path.first() {
            None => Err(Report::Arrived(asked, self.rust_type)),
            Some(Step::Inner(_)) if asked == Asked::Option => visitor.visit_some(self.onwards()),
            Some(&Step::Inner(name)) => visitor.visit_enum(Variant(name, self.onwards())),
            Some(&Step::Item(index)) => {
                let items = std::iter::repeat_n(BLANK, index).chain([self.onwards()]);
                visitor.visit_seq(Named(SeqDeserializer::new(items)))
            }
            Some(&Step::Field(name)) => {
                let fields = std::iter::once((name, self.onwards()));
                visitor.visit_map(Named(MapDeserializer::new(fields)))
            }
            Some(&Step::Only(names)) => {
                let fields = MapDeserializer::new(names.iter().map(|&name| (name, BLANK)));
                visitor.visit_map(fields).and(Err(Report::Complete))
            }
            Some(Step::Scalar { is_text: true }) => visitor.visit_str(""),
            Some(Step::Scalar { is_text: false }) => visitor.visit_u64(0),
            Some(Step::Blank) => blank(asked, visitor),
        }
    }
}

fn blank<'de, V: Visitor<'de>>(asked: Asked, visitor: V) -> Result<V::Value, Report> {
    let items = |count| SeqDeserializer::new(std::iter::repeat_n(BLANK, count));
    match asked {
        Asked::Plain("number") | Asked::Any => visitor.visit_u64(0),
        Asked::Plain("boolean") => visitor.visit_bool(false),
        Asked::Plain("string") => visitor.visit_str(""),
        Asked::Option => visitor.visit_none(),
        Asked::List => visitor.visit_seq(items(0)),
        Asked::Tuple(count) => visitor.visit_seq(items(count)),
        Asked::Struct(fields) => visitor.visit_seq(items(fields.len())),
        Asked::Enum(variants) => visitor.visit_enum(Variant(variants[0], BLANK)),
        _ => visitor.visit_unit(),
    }
}

macro_rules! asks {
    ($($($method:ident),+ ($($argument:tt: $type:ty),*) => $asked:expr;)+) => {
        $(asks!(@each [$($method),+] ($($argument: $type),*) $asked);)+
    };
    (@each [$($method:ident),+] $arguments:tt $asked:expr) => { $(asks!(@one $method $arguments $asked);)+ };
    (@one $method:ident ($($argument:tt: $type:ty),*) $asked:expr) => {
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, Report> {
            self.answer($asked, visitor)
        }
    };
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Report;

    asks! {
        deserialize_u8, deserialize_u16, deserialize_u32, deserialize_u64, deserialize_f32 () => Asked::Plain("number");
        deserialize_i8, deserialize_i16, deserialize_i32, deserialize_i64, deserialize_f64 () => Asked::Plain("number");
        deserialize_char, deserialize_str, deserialize_string, deserialize_identifier () => Asked::Plain("string");
        deserialize_bytes, deserialize_byte_buf () => Asked::Plain("number[]");
        deserialize_bool () => Asked::Plain("boolean");
        deserialize_unit () => Asked::Plain("null");
        deserialize_unit_struct (_: &str) => Asked::Plain("null");
        deserialize_map () => Asked::Plain("Record<string, unknown>");
        deserialize_option () => Asked::Option;
        deserialize_seq () => Asked::List;
        deserialize_tuple (count: usize) => Asked::Tuple(count);
        deserialize_tuple_struct (_: &str, count: usize) => Asked::Tuple(count);
        deserialize_struct (_: &str, fields: Names) => Asked::Struct(fields);
        deserialize_enum (_: &str, variants: Names) => Asked::Enum(variants);
        deserialize_any () => Asked::Any;
        deserialize_ignored_any () => Asked::Ignored;
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Report> {
        visitor.visit_newtype_struct(self)
    }
}

impl de::IntoDeserializer<'_, Report> for Probe<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Puts the name of `T` to a probe that has arrived, unless a type within has done so.
fn named<T>(result: Result<T, Report>, name: &'static str) -> Result<T, Report> {
    result.map_err(|report| match report {
        Report::Arrived(asked, None) => Report::Arrived(asked, Some(name)),
        report => report,
    })
}

/// Items or fields that tell their Rust types.
struct Named<A>(A);

impl<'de, A: de::SeqAccess<'de, Error = Report>> de::SeqAccess<'de> for Named<A> {
    type Error = Report;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Report> {
        named(self.0.next_element_seed(seed), type_name::<T::Value>())
    }
}

impl<'de, A: de::MapAccess<'de, Error = Report>> de::MapAccess<'de> for Named<A> {
    type Error = Report;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Report> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Report> {
        named(self.0.next_value_seed(seed), type_name::<T::Value>())
    }
}

struct Variant<'a>(&'a str, Probe<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Report;
    type Variant = Probe<'a>;

    fn variant_seed<T: DeserializeSeed<'de>>(
        self,
        seed: T,
    ) -> Result<(T::Value, Probe<'a>), Report> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self.1))
    }
}

/// The data of a variant has no Rust type of its own, unless it is one value.
impl<'de> de::VariantAccess<'de> for Probe<'_> {
    type Error = Report;

    fn unit_variant(self) -> Result<(), Report> {
        match self.path {
            [] => Err(Report::Arrived(Asked::UnitVariant, None)),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Report> {
        named(seed.deserialize(self), type_name::<T::Value>())
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Report> {
        named(self.answer(Asked::Tuple(count), visitor), "")
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Report> {
        named(self.answer(Asked::Struct(fields), visitor), "")
    }
}
