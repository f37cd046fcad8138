//! A language: a built-in one by its tag, or the user's rules.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::built_in::{ALIASES, ENGLISH, GENERAL, LANGUAGES};
use crate::{MAX_RULE_BYTES, Rules};

/// What a letter is in one language. Parse it from a BCP 47 tag, [infer](Self::infer) it from words,
/// or give [rules](Self::new) of your own. It is displayed as its tag.
///
/// ```
/// let dutch: parlour_letters::Language = "nl".parse()?;
/// assert!(dutch.letters("ijs").eq(["ij", "s"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Language(pub(crate) Source);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    BuiltIn(&'static Rules<&'static str>),
    /// These differ from every built-in language's.
    Custom(Box<Rules>),
}

/// Why there is no such [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// No built-in language has this tag.
    #[error("{:?} is not the tag of a built-in language; those are {}", .0, tags())]
    Unknown(String),
    /// A field of the rules has more than [`MAX_RULE_BYTES`].
    #[error("a field of a language has at most {MAX_RULE_BYTES} bytes")]
    TooLong,
    /// A field of the rules is not as this says that it must be.
    #[error("{0}")]
    Rule(&'static str),
}

fn tags() -> String {
    let tags = LANGUAGES.iter().map(|rules| rules.tag);
    let known: Vec<_> = tags.filter(|tag| !tag.starts_with("und")).collect();
    known.join(" ")
}

impl Language {
    /// No language in particular, `und`: only what each script makes certain.
    pub const UNKNOWN: Self = Self(Source::BuiltIn(&GENERAL));
    /// English, `en`.
    pub const ENGLISH: Self = Self(Source::BuiltIn(&ENGLISH));

    /// A language of your own.
    ///
    /// # Errors
    ///
    /// If a field is too long, or is not of the form that [`Rules`] describes.
    pub fn new(rules: Rules<impl AsRef<str>>) -> Result<Self, LanguageError> {
        let rules = rules.map(AsRef::as_ref);
        rules.check()?;
        Ok(Self(match LANGUAGES.iter().find(|&it| *it == rules) {
            Some(built_in) => Source::BuiltIn(built_in),
            None => Source::Custom(Box::new(rules.map(|&text| text.into()))),
        }))
    }

    /// Every built-in language.
    pub fn built_in() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|rules| Self(Source::BuiltIn(rules)))
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules<&str> {
        match &self.0 {
            Source::BuiltIn(rules) => **rules,
            Source::Custom(rules) => rules.map(String::as_str),
        }
    }

    /// The BCP 47 tag, such as `es` or `sr-Latn`. It begins with `und` if the language is not known.
    pub fn tag(&self) -> &str {
        self.rules().tag
    }

    /// The tag's first part, such as `sr`.
    pub fn primary_tag(&self) -> &str {
        self.tag().split('-').next().unwrap_or_default()
    }

    /// Whether more is known than the script.
    pub fn is_known(&self) -> bool {
        self.primary_tag() != "und"
    }

    /// Whether it is read from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.rules().right_to_left
    }

    pub(crate) fn tagged(tag: &str) -> Option<Self> {
        Self::built_in().find(|it| it.tag().eq_ignore_ascii_case(tag))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    /// Looks a tag up as RFC 4647 does, dropping subtags from its end. A locale's name such as
    /// `pt_BR.UTF-8` will do too.
    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let mut subtags = text.trim().split(['-', '_', '.']);
        let primary = subtags.next().unwrap_or_default();
        let alias = ALIASES.iter().find(|it| it.0.eq_ignore_ascii_case(primary));
        let primary = alias.map_or(primary, |it| it.1);
        let with_script = |script| Self::tagged(&[primary, script].join("-"));
        (subtags.next().and_then(with_script))
            .or_else(|| Self::tagged(primary))
            .ok_or_else(|| LanguageError::Unknown(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::BuiltIn(rules) => write!(f, "{:?}", rules.tag),
            Source::Custom(rules) => write!(f, "{rules:?}"),
        }
    }
}
