//! A JSON text as a tree, by recursive descent.
//!
//! A number stays text until its type is known, so a game with no floats has no parser for them.
//! An object keeps its order, in which a save's version comes first, and a field that is given twice.

use std::borrow::Cow;

use super::fault::Fault;

/// How deep arrays and objects may lie, so that no text overflows the stack.
const MAX_DEPTH: u8 = 64;

#[derive(Debug)]
pub(super) enum Node<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    Text(Cow<'a, str>),
    /// The text before a colon, which may stand for a whole number.
    Key(Cow<'a, str>),
    List(Vec<Self>),
    /// Keys and their values, by turns.
    Object(Vec<Self>),
}

pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault> {
    let mut parser = Parser { rest: text };
    let node = parser
        .value(MAX_DEPTH)
        .and_then(|node| match parser.peek() {
            None => Ok(node),
            Some(_) => Err("the end"),
        });
    node.map_err(|expected| {
        let (offset, rest) = (text.len() - parser.rest.len(), parser.rest);
        match &rest[..rest.floor_char_boundary(20)] {
            "" => Fault::new(format_args!("expected {expected}, and the text ends")),
            found => Fault::new(format_args!(
                "expected {expected} after {offset} bytes, and found `{found}`"
            )),
        }
    })
}

/// The error is what was expected.
type Parsed<T> = Result<T, &'static str>;

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: u8) -> Parsed<Node<'a>> {
        Ok(match self.peek() {
            Some(b'[' | b'{') if depth == 0 => return Err("less nesting"),
            Some(b'[') => Node::List(self.members(b']', depth)?),
            Some(b'{') => Node::Object(self.members(b'}', depth)?),
            Some(b'"') => Node::Text(self.string()?),
            Some(b'-' | b'0'..=b'9') => Node::Number(self.number()?),
            _ if self.eat_word("null") => Node::Null,
            _ if self.eat_word("true") => Node::Bool(true),
            _ if self.eat_word("false") => Node::Bool(false),
            _ => return Err("a value"),
        })
    }

    fn members(&mut self, end: u8, depth: u8) -> Parsed<Vec<Node<'a>>> {
        self.take(1);
        let mut members = Vec::new();
        while !self.eat_token(end) {
            if !members.is_empty() && !self.eat(b',') {
                return Err("a comma or a closing bracket");
            }
            if end == b'}' {
                members.push(Node::Key(self.string()?));
                self.eat_token(b':').then_some(()).ok_or("a colon")?;
            }
            members.push(self.value(depth - 1)?);
        }
        Ok(members)
    }

    fn number(&mut self) -> Parsed<&'a str> {
        let start = self.rest;
        self.eat(b'-');
        if !self.eat(b'0') {
            self.digits()?;
        }
        if self.eat(b'.') {
            self.digits()?;
        }
        if self.eat(b'e') || self.eat(b'E') {
            _ = self.eat(b'+') || self.eat(b'-');
            self.digits()?;
        }
        Ok(&start[..start.len() - self.rest.len()])
    }

    fn digits(&mut self) -> Parsed<()> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        (!digits.is_empty()).then_some(()).ok_or("a digit")
    }

    fn string(&mut self) -> Parsed<Cow<'a, str>> {
        self.eat_token(b'"').then_some(()).ok_or("a quote")?;
        let is_plain = |byte| !matches!(byte, ..b' ' | b'"' | b'\\');
        let mut text = Cow::Borrowed(self.take_while(is_plain));
        while !self.eat(b'"') {
            self.eat(b'\\').then_some(()).ok_or("a closing quote")?;
            let text = text.to_mut();
            text.push(self.escape().ok_or("an escaped character")?);
            text.push_str(self.take_while(is_plain));
        }
        Ok(text)
    }

    /// What follows a backslash.
    fn escape(&mut self) -> Option<char> {
        if !self.eat(b'u') {
            let first = self.rest.as_bytes().first()?;
            let index = b"\"\\/bfnrt".iter().position(|it| it == first)?;
            self.take(1);
            return Some(b"\"\\/\x08\x0c\n\r\t"[index].into());
        }
        let first = self.code_unit()?;
        let second = || self.eat_word("\\u").then(|| self.code_unit())?;
        let units = [first].into_iter().chain(std::iter::from_fn(second));
        char::decode_utf16(units).next()?.ok()
    }

    fn code_unit(&mut self) -> Option<u16> {
        let mut digits = self.rest.get(..4)?.chars();
        let unit = digits.try_fold(0, |unit, digit| Some(16 * unit + digit.to_digit(16)?))?;
        self.take(4);
        Some(unit as u16)
    }

    /// The first byte after any white space.
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.rest.as_bytes().first() {
                Some(b' ' | b'\t' | b'\r' | b'\n') => self.take(1),
                next => return next.copied(),
            };
        }
    }

    fn eat_token(&mut self, token: u8) -> bool {
        self.peek();
        self.eat(token)
    }

    fn eat(&mut self, ascii: u8) -> bool {
        let is_next = self.rest.as_bytes().first() == Some(&ascii);
        if is_next {
            self.take(1);
        }
        is_next
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let rest = self.rest.strip_prefix(word);
        rest.map(|rest| self.rest = rest).is_some()
    }

    /// `wanted` gives one answer for all bytes beyond ASCII, so no character is split.
    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let (bytes, mut length) = (self.rest.as_bytes(), 0);
        while length < bytes.len() && wanted(bytes[length]) {
            length += 1;
        }
        self.take(length)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }
}
