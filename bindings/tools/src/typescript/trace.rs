//! Maps the shape of a type, by sending a [`Probe`] down each path into it.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::probe::{Asked, Probe, Report, Step};
use super::shape::{Field, Shape};

/// The shape in which `T` is read. A versioned struct may not list its fields, and is then tried
/// with each of `keys`.
pub fn trace<T: DeserializeOwned>(keys: &BTreeSet<String>) -> Shape {
    let send = |path: &[Step]| T::deserialize(Probe::new::<T>(path)).err();
    Tracer { send, keys }.shape(&[])
}

struct Tracer<'a> {
    send: fn(&[Step]) -> Option<Report>,
    keys: &'a BTreeSet<String>,
}

fn then<'a>(path: &[Step<'a>], step: Step<'a>) -> Vec<Step<'a>> {
    [path, &[step]].concat()
}

impl Tracer<'_> {
    fn arrive(&self, path: &[Step]) -> (Asked, Option<&'static str>) {
        match (self.send)(path) {
            Some(Report::Arrived(asked, rust_type)) => (asked, rust_type),
            other => panic!("a probe went astray: {other:?}"),
        }
    }

    fn shape(&self, path: &[Step]) -> Shape {
        let (asked, rust_type) = self.arrive(path);
        let shape = match asked {
            Asked::Plain(text) => Shape::plain(text),
            // What it holds takes the name.
            Asked::Option => return self.shape(&then(path, Step::Inner(""))).or_null(),
            Asked::List => Shape::List(self.shape(&then(path, Step::Item(0))).into()),
            Asked::Tuple(count) => self.tuple(path, count),
            Asked::Struct(names) => self.object(path, names),
            Asked::Enum(names) => {
                Shape::Union(names.iter().map(|name| self.variant(path, name)).collect())
            }
            Asked::Any => self.any(path),
            Asked::UnitVariant | Asked::Ignored => Shape::plain("unknown"),
        };
        match rust_type.and_then(own_name) {
            Some(name) => Shape::Named(name.into(), shape.into()),
            None => shape,
        }
    }

    /// If an item refuses to be blank, those after it cannot be reached. That happens in arrays,
    /// whose items are all alike.
    fn tuple(&self, path: &[Step], count: usize) -> Shape {
        let item = |index| {
            let is_reached = matches!(
                (self.send)(&then(path, Step::Item(index))),
                Some(Report::Arrived(..))
            );
            self.shape(&then(path, Step::Item(if is_reached { index } else { 0 })))
        };
        Shape::Tuple((0..count).map(item).collect())
    }

    fn variant(&self, path: &[Step], name: &str) -> Shape {
        let path = then(path, Step::Inner(name));
        if self.arrive(&path).0 == Asked::UnitVariant {
            return Shape::literal(name);
        }
        let (name, shape) = (name.into(), self.shape(&path));
        Shape::Object(vec![Field {
            name,
            shape,
            optional: false,
        }])
    }

    fn object(&self, path: &[Step], listed: &[&str]) -> Shape {
        let names = match (self.send)(&then(path, Step::Field("?"))) {
            Some(Report::UnknownField(names)) => names.to_vec(),
            _ if listed.first().is_some_and(|name| !name.is_empty()) => listed.to_vec(),
            _ => self.keys.iter().map(String::as_str).collect(),
        };
        let required = self.required(path);
        let fields = names.into_iter().filter_map(|name| {
            let path = then(path, Step::Field(name));
            let asked = self.arrive(&path).0;
            let optional =
                (required.as_ref()).map_or(asked == Asked::Option, |all| !all.contains(&name));
            (asked != Asked::Ignored).then(|| Field {
                name: name.into(),
                shape: self.field(name, &path),
                optional,
            })
        });
        Shape::Object(fields.collect())
    }

    /// A large `u64` is written as a string, but a clock stops at `MAX_MILLIS`, short of that.
    fn field(&self, name: &str, path: &[Step]) -> Shape {
        match self.shape(path) {
            Shape::Union(_) if name.ends_with("millis") => Shape::plain("number"),
            shape => shape,
        }
    }

    /// The fields that a struct misses, one after another. It is `None` if one refuses to be blank,
    /// and so hides the rest.
    fn required(&self, path: &[Step]) -> Option<Vec<&'static str>> {
        let mut names = Vec::new();
        loop {
            match (self.send)(&then(path, Step::Only(&names))) {
                Some(Report::MissingField(name)) if !names.contains(&name) => names.push(name),
                Some(Report::Complete) => return Some(names),
                // The whole was refused, but not for want of a field.
                Some(Report::Refused) if names.is_empty() => return Some(names),
                _ => return None,
            }
        }
    }

    fn any(&self, path: &[Step]) -> Shape {
        let takes = |step| !matches!((self.send)(&then(path, step)), Some(Report::WrongKind));
        let kinds = [
            takes(Step::Scalar { is_text: false }).then(|| Shape::plain("number")),
            takes(Step::Scalar { is_text: true }).then(|| Shape::plain("string")),
            takes(Step::Item(0))
                .then(|| Shape::List(self.shape(&then(path, Step::Item(0))).into())),
            takes(Step::Field("?")).then(|| self.object(path, &[])),
        ];
        Shape::Union(kinds.into_iter().flatten().collect())
    }
}

/// The name of a type of ours, from within any `Option`, `Cow` or `Box`.
fn own_name(rust_type: &str) -> Option<&str> {
    let (path, within) = rust_type.split_once('<').unwrap_or((rust_type, ""));
    let (module, name) = path.trim_end_matches('>').rsplit_once("::")?;
    if ["Option", "Cow", "Box"].contains(&name) {
        return own_name(within.trim_start_matches("'_, "));
    }
    let is_ours = module.starts_with("parlour_") || module.contains("_core");
    (is_ours
        && name.starts_with(char::is_uppercase)
        && name.chars().all(char::is_alphanumeric)
        && within.trim_matches(['\'', '_', '>']).is_empty())
    .then_some(name)
}
