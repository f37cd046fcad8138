//! What is wrong with a JSON value, and where.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use super::tree::Node;

/// It is boxed so that each reader's result is small.
#[derive(Debug)]
pub(super) struct Fault(Box<Located>);

#[derive(Debug)]
struct Located {
    message: String,
    /// Such as `.words.given[2]`.
    path: String,
}

impl Fault {
    pub(super) fn new(message: fmt::Arguments) -> Self {
        let (message, path) = (message.to_string(), String::new());
        Self(Box::new(Located { message, path }))
    }

    pub(super) fn in_item(mut self, index: usize) -> Self {
        self.0.path = format!("[{index}]{}", self.0.path);
        self
    }

    pub(super) fn in_field(mut self, key: &Node) -> Self {
        if let Node::Key(key) = key {
            self.0.path = format!(".{key}{}", self.0.path);
        }
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Located { message, path } = &*self.0;
        match path.strip_prefix('.').unwrap_or(path) {
            "" => f.write_str(message),
            path => write!(f, "{message}, at `{path}`"),
        }
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(format_args!("{message}"))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    /// In JSON's words. Serde's own would bring in the standard library's printer of floats.
    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let found: &dyn Display = match &found {
            Unexpected::Unit => &"null",
            Unexpected::Bool(value) => value,
            Unexpected::Unsigned(value) => value,
            Unexpected::Signed(value) => value,
            Unexpected::Str(text) => &format!("\"{text}\""),
            Unexpected::Seq => &"an array",
            Unexpected::Map => &"an object",
            Unexpected::Other(other) => other,
            _ => &"something else",
        };
        Self::new(format_args!("expected {expected}, and found {found}"))
    }
}
