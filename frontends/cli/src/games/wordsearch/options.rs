//! The flags that say what kind of puzzle to make.

use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::Result;
use clap::ValueEnum;
use parlour_files::{LanguageFlag, ListReader, display_name, parse_bytes};
use wordsearch_core::{
    Blocklist, Casing, Config, Direction, Directions, MAX_WORDS, Puzzle, Shape, WordList,
};

use crate::{Size, usage};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Place all the words of this file: a typed list, CSV, Markdown, JSON, xlsx or ods
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dictionary", "common", "full", "draw", "min_letters", "max_letters"])]
    words: Option<PathBuf>,
    /// Draw the words from this file, and not from the English dictionary
    #[arg(long, value_name = "FILE", conflicts_with_all = ["common", "full"])]
    dictionary: Option<PathBuf>,
    /// Draw only everyday English words, as is the default
    #[arg(long)]
    common: bool,
    /// Draw from the whole English dictionary, rare words too
    #[arg(long, conflicts_with = "common")]
    full: bool,
    #[command(flatten)]
    language: LanguageFlag,
    /// How many words to draw [default: 25]
    #[arg(long, value_name = "N")]
    draw: Option<u16>,
    /// The fewest letters in a drawn word [default: 4]
    #[arg(long, value_name = "N")]
    min_letters: Option<u16>,
    /// The most letters in a drawn word [default: 9]
    #[arg(long, value_name = "N")]
    max_letters: Option<u16>,
    /// Columns and rows, up to 100x100 [default: 15x15 for the usual 25 words, and else one that fits]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// easy (right, down), medium (and the diagonals to the right), hard (all eight), or a list such
    /// as right,down,up-left. Easy and medium run to the left in a language that is read so
    #[arg(long, value_name = "WAYS", default_value = "hard", value_parser = directions)]
    directions: Directions,
    /// The grid's outline
    #[arg(long, value_enum, ignore_case = true)]
    shape: Option<Outline>,
    /// Take the outline from this file: rows of `#` for a letter and `.` for none
    #[arg(long, value_name = "FILE", conflicts_with = "shape")]
    mask: Option<PathBuf>,
    /// Hide these words too, without listing them
    #[arg(long, value_name = "WORD,WORD")]
    secret: Option<WordList>,
    /// Spell this in the first left-over cells
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Put É in the grid as E, ß as SS, and so on; a letter of its own, such as Spanish Ñ, stays
    #[arg(long)]
    fold_accents: bool,
    /// Whether i becomes İ, as in Turkish [default: as the language has it]
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    turkish: Option<bool>,
    /// Never spell this file's words by accident, in place of the built-in offensive ones
    #[arg(long, value_name = "FILE")]
    blocklist: Option<PathBuf>,
    /// Let the grid spell anything by accident
    #[arg(long, conflicts_with = "blocklist")]
    no_blocklist: bool,
    /// Leave out the words that do not fit, and report them
    #[arg(long)]
    drop_words: bool,
    /// How long to search, in steps; the default takes two or three seconds
    #[arg(long, value_name = "STEPS")]
    effort: Option<u32>,
    #[command(flatten)]
    reader: ListReader,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Outline {
    Rectangle,
    Circle,
    Diamond,
    Heart,
    Star,
    Triangle,
}

impl Options {
    pub fn config(&self) -> Result<Config> {
        let mut config = match (&self.words, &self.dictionary) {
            (Some(path), _) => Config::custom(read_words(path, &self.reader)?),
            (_, Some(path)) => Config::drawn(self.reader.read_for_word_search(path)?.into()),
            _ if self.full => Config::full(),
            _ => Config::default(),
        };
        config.count = self.draw.unwrap_or(config.count);
        config.min_letters = self
            .min_letters
            .or(self.max_letters.filter(|&max| max < 4))
            .unwrap_or(config.min_letters);
        config.max_letters = self
            .max_letters
            .unwrap_or(config.max_letters.max(config.min_letters));
        config.directions = self.directions;
        config.shape = self.shape()?;
        config.secret.clone_from(&self.secret);
        config.message.clone_from(&self.message);
        config.fold_accents = self.fold_accents;
        config.language.clone_from(&self.language.language);
        config.casing = match self.turkish {
            None => Casing::Detect,
            Some(true) => Casing::Turkish,
            Some(false) => Casing::Plain,
        };
        if let Some(path) = &self.blocklist {
            config.blocklist = self
                .reader
                .for_blocklist()
                .read_for_word_search(path)?
                .into();
        } else if self.no_blocklist {
            config.blocklist = Blocklist::none();
        }
        config.drop_words = self.drop_words;
        config.effort = self.effort.unwrap_or(config.effort);
        let config = match self.size {
            Some(Size { width, height }) => config.size(width, height),
            None if self.is_usual() => config,
            None => config.any_size(),
        };
        config.check().map_err(usage)?;
        Ok(config)
    }

    /// Whether nothing was asked for that may need more room, or less, than the usual grid has.
    fn is_usual(&self) -> bool {
        [self.draw, self.min_letters, self.max_letters] == [None; 3]
            && matches!(self.shape, None | Some(Outline::Rectangle))
            && self.mask.is_none()
            && self.secret.is_none()
            && self.message.is_none()
    }

    /// The config for one theme of a book, which is otherwise as [`config`](Self::config) gave it.
    /// Its words are all placed, unless a flag says how to draw from them.
    pub fn for_theme(&self, base: &Config, words: WordList) -> Config {
        let mut config = base.clone();
        config.size = config.size.filter(|_| self.size.is_some());
        if [self.draw, self.min_letters, self.max_letters] == [None; 3] {
            return config.words(words).spaced(false);
        }
        config.words(wordsearch_core::Dictionary::from(words))
    }

    /// Whether the user chose the grid's size.
    pub fn fixes_size(&self) -> bool {
        self.size.is_some() || self.mask.is_some()
    }

    pub fn reader(&self) -> &ListReader {
        &self.reader
    }

    fn shape(&self) -> Result<Shape> {
        Ok(match (&self.mask, self.shape) {
            (Some(path), _) => Shape::Mask(parse_bytes(path, |bytes| {
                super::picture::mask(&bytes, self.reader.decoding)
            })?),
            (_, None | Some(Outline::Rectangle)) => Shape::Rectangle,
            (_, Some(Outline::Circle)) => Shape::Circle,
            (_, Some(Outline::Diamond)) => Shape::Diamond,
            (_, Some(Outline::Heart)) => Shape::Heart,
            (_, Some(Outline::Star)) => Shape::Star,
            (_, Some(Outline::Triangle)) => Shape::Triangle,
        })
    }
}

/// Says, once in a run, that `--fold-accents` left some letters alone for want of a language.
pub fn note_doubtful_letters(puzzle: &Puzzle) {
    static NOTED: Once = Once::new();
    let letters = puzzle.doubtful_letters().join(" ");
    if !letters.is_empty() {
        NOTED.call_once(|| {
            crate::note(format_args!(
                "kept {letters}, since some languages have such letters of their own; \
                 name yours with --language, such as --language es"
            ));
        });
    }
}

fn read_words(path: &Path, reader: &ListReader) -> Result<WordList> {
    let list = reader.read_for_word_search(path)?;
    let count = list.iter().len();
    anyhow::ensure!(
        count <= MAX_WORDS,
        "{}: {count} words, but a puzzle has at most {MAX_WORDS}; --dictionary draws some of them",
        display_name(path)
    );
    Ok(list)
}

fn directions(text: &str) -> Result<Directions, String> {
    let one = |name: &str| {
        let named = Direction::ALL
            .into_iter()
            .find(|way| way.to_string() == name.trim());
        let names = Direction::ALL.map(|way| way.to_string()).join(", ");
        named.ok_or(format!("expected easy, medium, hard, or some of {names}"))
    };
    match text.to_lowercase().as_str() {
        "easy" => Ok(Directions::EASY),
        "medium" => Ok(Directions::MEDIUM),
        "hard" => Ok(Directions::HARD),
        list => list.split(',').map(one).collect(),
    }
}
