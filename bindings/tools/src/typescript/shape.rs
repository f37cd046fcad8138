//! The shape of a JSON value, and how TypeScript writes it.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// As TypeScript writes it: `number`, `null`, `"won"`.
    Plain(String),
    Nullable(Box<Shape>),
    List(Box<Shape>),
    Tuple(Vec<Shape>),
    Object(Vec<Field>),
    Union(Vec<Shape>),
    /// One that has a name in Rust.
    Named(String, Box<Shape>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub shape: Shape,
    /// Whether it may be left out on the way in. It is always there on the way out.
    pub optional: bool,
}

impl Shape {
    pub fn plain(text: &str) -> Self {
        Self::Plain(text.into())
    }

    pub fn literal(text: &str) -> Self {
        Self::Plain(format!("{text:?}"))
    }

    pub fn or_null(self) -> Self {
        Self::Nullable(self.into())
    }

    /// The shape under its names.
    pub fn bare(&mut self) -> &mut Self {
        match self {
            Self::Named(_, shape) => shape.bare(),
            _ => self,
        }
    }

    fn has_optional_fields(&self) -> bool {
        match self {
            Self::Plain(_) => false,
            Self::Nullable(shape) | Self::List(shape) | Self::Named(_, shape) => {
                shape.has_optional_fields()
            }
            Self::Tuple(shapes) | Self::Union(shapes) => {
                shapes.iter().any(Self::has_optional_fields)
            }
            Self::Object(fields) => {
                (fields.iter()).any(|field| field.optional || field.shape.has_optional_fields())
            }
        }
    }
}

/// Whether a value goes into a game or comes out.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    In,
    Out,
}

/// The named types of one module.
pub struct Declarations {
    texts: BTreeMap<String, String>,
    /// The names that every module has.
    roots: Vec<&'static str>,
}

impl Declarations {
    /// Those of `roots`, and of their named parts.
    pub fn of(roots: Vec<(&'static str, Way, Shape)>) -> Self {
        let mut all = Self {
            texts: BTreeMap::new(),
            roots: roots.iter().map(|root| root.0).collect(),
        };
        for (name, way, mut shape) in roots {
            let text = all.write(shape.bare(), way);
            all.texts.insert(name.into(), text);
        }
        all
    }

    /// The text of a shape, whose named parts are declared on the way.
    fn write(&mut self, shape: &Shape, way: Way) -> String {
        let mut each =
            |shapes: &[Shape]| Vec::from_iter(shapes.iter().map(|it| self.write(it, way)));
        match shape {
            Shape::Plain(text) => text.clone(),
            Shape::Tuple(shapes) => format!("[{}]", each(shapes).join(", ")),
            Shape::Union(shapes) if shapes.is_empty() => "never".into(),
            Shape::Union(shapes) => each(shapes).join(" | "),
            Shape::Nullable(shape) => format!("{} | null", self.write(shape, way)),
            Shape::List(item) => match self.write(item, way) {
                text if text.contains('|') => format!("({text})[]"),
                text => format!("{text}[]"),
            },
            Shape::Object(fields) => {
                let fields = fields.iter().map(|field| {
                    let mark = if field.optional && way == Way::In {
                        "?"
                    } else {
                        ""
                    };
                    format!("{}{mark}: {}", field.name, self.write(&field.shape, way))
                });
                format!("{{ {} }}", Vec::from_iter(fields).join("; "))
            }
            Shape::Named(name, shape) => {
                let differs = way == Way::In && shape.has_optional_fields();
                let text = self.write(shape, way);
                self.declare(
                    format!("{name}{}", if differs { "Input" } else { "" }),
                    text,
                )
            }
        }
    }

    /// Gives the name, or the text itself if another Rust type has taken the name. A player's `View`
    /// within that of a match is an `InnerView`.
    fn declare(&mut self, mut name: String, text: String) -> String {
        if self.roots.contains(&&*name) && self.texts.get(&name) != Some(&text) {
            name.insert_str(0, "Inner");
        }
        let is_ours =
            text != name && *self.texts.entry(name.clone()).or_insert(text.clone()) == text;
        if is_ours { name } else { text }
    }
}

impl fmt::Display for Declarations {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.texts.iter()).try_for_each(|(name, text)| writeln!(f, "export type {name} = {text};"))
    }
}
