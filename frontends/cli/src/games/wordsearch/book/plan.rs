//! Which puzzles a book has, in which order.

use std::path::Path;

use anyhow::{Context, Result};
use wordsearch_core::{Config, Deck, Language, Words};

use super::super::options::Options;
use super::themes;
use crate::{Seed, usage};

pub struct Plan {
    /// The heading of the file.
    pub title: Option<String>,
    /// That of the book as a whole. A theme may be in another.
    pub language: Language,
    chapters: Vec<Chapter>,
}

/// The puzzles of one theme, or of the dictionary.
struct Chapter {
    /// A theme's title, and its place in its file.
    theme: Option<(String, String)>,
    config: Config,
}

/// One puzzle to make.
pub struct Order<'a> {
    /// From 1.
    pub number: u64,
    pub seed: Seed,
    pub title: Option<&'a str>,
    pub config: Config,
    place: Option<&'a str>,
}

impl Order<'_> {
    /// What a message calls it.
    pub fn name(&self) -> String {
        self.place
            .map_or_else(|| format!("puzzle {}", self.number), String::from)
    }
}

impl Plan {
    /// The themes of `file`, each otherwise as `base` says; with no file, `base` alone.
    pub fn new(file: Option<&Path>, options: &Options, base: Config) -> Result<Self> {
        let Some(file) = file else {
            let language = base.language.clone().unwrap_or_else(|| match &base.words {
                Words::Given(list) => list.language().clone(),
                Words::Drawn(dictionary) => Language::infer(dictionary.iter()),
                _ => Language::UNKNOWN,
            });
            let chapters = vec![Chapter {
                theme: None,
                config: base,
            }];
            return Ok(Self {
                title: None,
                language,
                chapters,
            });
        };
        let (title, themes) = themes::read(file, options.reader())?;
        let inferred = || Language::infer(themes.iter().flat_map(|it| it.words.iter()));
        let language = base.language.clone().unwrap_or_else(inferred);
        let chapters = themes.into_iter().map(|theme| {
            // The whole book may show that it is Turkish, where one theme is too short to.
            let is_vague =
                *theme.words.language() == Language::UNKNOWN && language.rules().dotless_i;
            let mut config = options.for_theme(&base, theme.words);
            if is_vague {
                config = config.language(language.clone());
            }
            Chapter {
                theme: Some((theme.title, theme.place)),
                config,
            }
        });
        let chapters = chapters.collect();
        Ok(Self {
            title,
            language,
            chapters,
        })
    }

    /// The number of puzzles, with `count` to each chapter.
    pub fn len(&self, count: u64) -> Result<u64> {
        const MAX_PUZZLES: u64 = 1_000_000;
        match count.saturating_mul(self.chapters.len() as u64) {
            total @ ..=MAX_PUZZLES => Ok(total),
            total => Err(usage(format!(
                "a book has at most {MAX_PUZZLES} puzzles, and not {total}"
            ))),
        }
    }

    /// The puzzles, whose seeds count up from the first of `seeds`.
    pub fn orders(
        &self,
        mut seeds: impl Iterator<Item = Seed>,
        count: u64,
    ) -> Result<impl Iterator<Item = Order<'_>>> {
        let first = seeds.next().map_or(0, |seed| seed.0);
        let deck = |(chapter, offset): (&Chapter, u64)| {
            let deck = Deck::new(&chapter.config, first.wrapping_add(offset));
            match &chapter.theme {
                Some((_, place)) => deck.context(place.clone()),
                None => Ok(deck?),
            }
        };
        let mut decks: Vec<_> = self
            .chapters
            .iter()
            .zip(0..)
            .map(deck)
            .collect::<Result<_>>()?;
        Ok((0..self.len(count)?).filter_map(move |index| {
            let chapter = (index / count) as usize;
            let theme = self.chapters[chapter].theme.as_ref();
            Some(Order {
                number: index + 1,
                seed: Seed(first.wrapping_add(index)),
                title: theme.map(|it| &*it.0),
                config: decks[chapter].next()?,
                place: theme.map(|it| &*it.1),
            })
        }))
    }
}
