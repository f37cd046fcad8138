//! Stored data that keeps opening.
//!
//! A format is a frozen set of plain structs in a module of its own, such as `save/format_1.rs`.
//! Loading looks at the version, migrates, and then validates. Three rules let formats grow:
//!
//! - An enum that is stored, such as an action, gains variants only at its end.
//! - A later format only adds fields, each with a default that means what the earlier one did. Where
//!   fields have names, as in JSON, the latest structs therefore read every format, in any order.
//! - Where they have none, as in postcard, the version comes first and picks the structs. A save
//!   has always begun with it: see [`load`]. A config has not: see [`load_config`].

use core::fmt;
use core::marker::PhantomData;

pub use parlour_seed::Version;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, U32Deserializer};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Postcard reads no more fields than it is given names for, and ignores the names.
const ANY_FIELDS: &[&str] = &[""; 64];

/// Implements `Serialize` and `Deserialize` for a type through its stored form.
///
/// `saved_as!(Type, Form, save, load)` writes what `save(&value)` gives, and passes a `Form` to
/// `load`, whose error is a message. `saved_as!(Type, with Form)` is for a `Form` that derives them
/// with `#[serde(remote = "Type")]`, and `saved_as!(Type, by write, read)` takes the two functions.
#[macro_export]
macro_rules! saved_as {
    ($type:ty, by $write:expr, $read:expr) => {
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $write(self, to)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $read(from)
            }
        }
    };
    ($type:ty, with $form:ty) => {
        $crate::saved_as!($type, by<$form>::serialize, <$form>::deserialize);
    };
    ($type:ty, $form:ty, $save:expr, $load:expr) => {
        $crate::saved_as!(
            $type,
            by | value,
            to | ::serde::Serialize::serialize(&$save(value), to),
            |from| $load(<$form as ::serde::Deserialize>::deserialize(from)?)
                .map_err(::serde::de::Error::custom)
        );
    };
}

/// Reads a save of format 1 or 2, and migrates the first to the second. Each struct begins with its
/// [`Version`].
///
/// # Errors
///
/// If it is of a later format, or is not what its format says.
pub fn load<'de, First, Second, D>(from: D) -> Result<Second, D::Error>
where
    First: Deserialize<'de> + Into<Second>,
    Second: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let visitor = Formats::<ByVersion, First, Second>(PhantomData);
    from.deserialize_struct("Game", ANY_FIELDS, visitor)
}

/// A config of format 1, which has no version.
pub trait Unversioned: PartialEq {
    /// One that no game can have. Where fields have no names, it announces a later format.
    fn escape() -> Self;
}

/// Writes a config of format 2. Where fields have no names, it follows the
/// [escape](Unversioned::escape) and its version.
///
/// # Errors
///
/// Those of the serializer.
pub fn save_config<First, S>(config: &impl Serialize, to: S) -> Result<S::Ok, S::Error>
where
    First: Unversioned + Serialize,
    S: Serializer,
{
    if to.is_human_readable() {
        config.serialize(to)
    } else {
        (First::escape(), Version::<2>, config).serialize(to)
    }
}

/// Reads a config of format 1, or one that [`save_config`] wrote. It takes no byte beyond the
/// config's own, since users store a seed and actions right after it.
///
/// # Errors
///
/// If it is of a later format, or is not what its format says.
pub fn load_config<'de, First, Second, D>(from: D) -> Result<Second, D::Error>
where
    First: Unversioned + Deserialize<'de> + Into<Second>,
    Second: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let visitor = Formats::<ByEscape, First, Second>(PhantomData);
    from.deserialize_struct("Config", ANY_FIELDS, visitor)
}

/// A way to tell two formats apart where fields have no names.
trait Dispatch<'de, First, Second> {
    fn read<A: SeqAccess<'de>>(fields: A) -> Result<Second, A::Error>;
}

struct ByVersion;

impl<'de, First, Second> Dispatch<'de, First, Second> for ByVersion
where
    First: Deserialize<'de> + Into<Second>,
    Second: Deserialize<'de>,
{
    fn read<A: SeqAccess<'de>>(mut rest: A) -> Result<Second, A::Error> {
        let version = Some(next(&mut rest)?);
        let fields = SeqAccessDeserializer::new(Peeked { version, rest });
        match version {
            Some(1) => First::deserialize(fields).map(Into::into),
            _ => Second::deserialize(fields),
        }
    }
}

struct ByEscape;

impl<'de, First, Second> Dispatch<'de, First, Second> for ByEscape
where
    First: Unversioned + Deserialize<'de> + Into<Second>,
    Second: Deserialize<'de>,
{
    fn read<A: SeqAccess<'de>>(mut fields: A) -> Result<Second, A::Error> {
        let first: First = next(&mut fields)?;
        if first != First::escape() {
            return Ok(first.into());
        }
        next::<Version<2>, _>(&mut fields)?;
        next(&mut fields)
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    let field = fields.next_element()?;
    field.ok_or_else(|| de::Error::custom("the stored data ends too soon"))
}

struct Formats<How, First, Second>(PhantomData<(How, First, Second)>);

impl<'de, How, First, Second> de::Visitor<'de> for Formats<How, First, Second>
where
    How: Dispatch<'de, First, Second>,
    Second: Deserialize<'de>,
{
    type Value = Second;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Second, A::Error> {
        Second::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Second, A::Error> {
        How::read(fields)
    }
}

/// The fields of a save, with the version put back in front.
struct Peeked<A> {
    version: Option<u32>,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Peeked<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        match self.version.take() {
            Some(version) => seed.deserialize(U32Deserializer::new(version)).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}
