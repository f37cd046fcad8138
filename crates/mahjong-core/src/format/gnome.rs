//! GNOME Mahjongg's `.map`: loose XML, in which maps hold tiles, rows, columns and blocks.
//!
//! Places are in whole tiles, with `.5` allowed. A missing number is 0, except that `z` comes from
//! the enclosing layer. Names are read in either case, and unknown elements are ignored.

use alloc::string::String;
use alloc::vec::Vec;

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::{MAX_LAYOUTS, ReadError, ReadFault, Slots};
use crate::Layout;

/// An opening tag.
#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    attributes: Vec<(&'a str, &'a str)>,
}

#[derive(Default)]
struct Reader<'a> {
    default_name: &'a str,
    layouts: Vec<Layout>,
    /// The name and slots of the map that is open.
    map: Option<(String, Slots)>,
    /// The name of each open element, and the `z` inside it.
    open: Vec<(&'a str, i64)>,
}

pub(super) fn read(text: &str, default_name: &str) -> Result<Vec<Layout>, ReadError> {
    let mut reader = Reader {
        default_name,
        ..Reader::default()
    };
    let mut element = Element::default();
    let line_at = |offset: usize| 1 + text[..offset].matches('\n').count();
    // As a fragment it may have several roots, as GNOME allows.
    for token in Tokenizer::from_fragment(text, after_prolog(text)..text.len()) {
        let token = token.map_err(|error| {
            let fault = ReadFault::syntax(format_args!("this is not valid XML: {error}"));
            fault.at(error.pos().row as usize)
        })?;
        let outcome = match token {
            Token::ElementStart { local, .. } => {
                element.name = local.as_str();
                element.attributes.clear();
                Ok(())
            }
            Token::Attribute { local, value, .. } => {
                element.attributes.push((local.as_str(), value.as_str()));
                Ok(())
            }
            Token::ElementEnd { end, .. } => match end {
                ElementEnd::Open => reader.enter(&element),
                ElementEnd::Empty => {
                    (reader.enter(&element)).and_then(|()| reader.leave(element.name))
                }
                ElementEnd::Close(_, name) => reader.leave(name.as_str()),
            },
            _ => Ok(()),
        };
        outcome.map_err(|fault| ReadError {
            layout: reader.map.take().map(|(name, _)| name),
            ..fault.at(line_at(token.span().start()))
        })?;
    }
    match reader.open.pop() {
        Some((name, _)) => Err(ReadFault::syntax(format_args!("<{name}> is never closed")).into()),
        None => Ok(reader.layouts),
    }
}

/// Where the text begins, past any XML declaration and document type.
fn after_prolog(text: &str) -> usize {
    let mut rest = text.trim_start();
    for opening in ["<?xml", "<!DOCTYPE"] {
        if let Some((_, after)) = rest.strip_prefix(opening).and_then(|it| it.split_once('>')) {
            rest = after.trim_start();
        }
    }
    text.len() - rest.len()
}

impl<'a> Reader<'a> {
    fn enter(&mut self, element: &Element<'a>) -> Result<(), ReadFault> {
        let mut z = self.open.last().map_or(0, |&(_, z)| z);
        let mut own_z = || {
            if element.attribute("z").is_some() {
                z = element.halves("z")? / 2;
            }
            Ok::<_, ReadFault>(z)
        };
        let edges = match element.name.to_ascii_lowercase().as_str() {
            "map" => self.begin_map(element).map(|()| None)?,
            "layer" => own_z().map(|_| None)?,
            "tile" => Some(["x", "x", "y", "y"]),
            "row" => Some(["left", "right", "y", "y"]),
            "column" => Some(["x", "x", "top", "bottom"]),
            "block" => Some(["left", "right", "top", "bottom"]),
            _ => None,
        };
        if let (Some(edges), Some((_, slots))) = (edges, &mut self.map) {
            let [left, right, top, bottom] = edges.map(|edge| element.halves(edge));
            let (columns, rows, z) = (left?..=right?, top?..=bottom?, own_z()?);
            if columns.is_empty() || rows.is_empty() {
                let message = format_args!("this <{}> ends before it begins", element.name);
                return Err(ReadFault::syntax(message));
            }
            for y in rows.step_by(2) {
                (columns.clone().step_by(2)).try_for_each(|x| slots.place(x, y, z))?;
            }
        }
        self.open.push((element.name, z));
        Ok(())
    }

    fn begin_map(&mut self, element: &Element<'_>) -> Result<(), ReadFault> {
        if self.map.is_some() {
            return Err(ReadFault::syntax("a <map> cannot be inside another"));
        }
        if self.layouts.len() == MAX_LAYOUTS {
            return Err(ReadFault::TooManyLayouts);
        }
        let name = element.attribute("name").map(unescape);
        self.map = Some((name.unwrap_or(self.default_name.into()), Slots::default()));
        Ok(())
    }

    fn leave(&mut self, name: &str) -> Result<(), ReadFault> {
        if !(self.open.pop()).is_some_and(|(open, _)| open.eq_ignore_ascii_case(name)) {
            let message = format_args!("</{name}> does not close the element that is open");
            return Err(ReadFault::syntax(message));
        }
        if name.eq_ignore_ascii_case("map")
            && let Some((name, slots)) = &mut self.map
        {
            self.layouts.push(core::mem::take(slots).named(name)?);
            self.map = None;
        }
        Ok(())
    }
}

impl Element<'_> {
    fn attribute(&self, name: &str) -> Option<&str> {
        let mut attributes = self.attributes.iter();
        let found = attributes.find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }

    /// Twice the attribute's number, rounded toward 0.
    fn halves(&self, name: &str) -> Result<i64, ReadFault> {
        let text = self.attribute(name).unwrap_or("0");
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok((2.0 * number) as i64),
            _ => Err(ReadFault::syntax(format_args!(
                "{name}={text:?} is not a number"
            ))),
        }
    }
}

/// Replaces character references. An `&` that begins none stands for itself.
fn unescape(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let reference = part.split_once(';').and_then(|(name, rest)| {
            let code = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
            let symbol = match name {
                "amp" => '&',
                "apos" => '\'',
                "quot" => '"',
                "lt" => '<',
                "gt" => '>',
                _ if name.starts_with("#x") => code(&name[2..], 16)?,
                _ => code(name.strip_prefix('#')?, 10)?,
            };
            Some((symbol, rest))
        });
        let (symbol, rest) = reference.unwrap_or(('&', part));
        plain.push(symbol);
        plain.push_str(rest);
    }
    plain
}
