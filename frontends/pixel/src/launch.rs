//! The command line.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, value_parser};
use parlour_files::{LanguageFlag, ListReader, display_name};
use wordsearch_core::Language;

use crate::Entry;
use crate::screen::LaunchOption;
use crate::ui::{Canvas, Theme};

/// What the window was started with.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The game to open in place of the menu.
    pub game: Option<&'static Entry>,
    /// Where to write a picture in place of opening a window.
    pub screenshot: Option<PathBuf>,
    /// The seed for the first game that is opened. With one, a game does not resume its save.
    pub(crate) seed: Option<u64>,
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) theme: Option<Theme>,
    /// A replay's file to watch, and its bytes.
    pub(crate) replay: Option<(PathBuf, Vec<u8>)>,
    /// The values of the game's own options.
    pub(crate) options: Vec<(&'static str, PathBuf)>,
    /// How their files are read.
    pub(crate) reader: ListReader,
    /// The language of their words.
    pub(crate) language: Option<Language>,
    /// Whether the word search draws from the whole dictionary.
    pub(crate) full: bool,
}

impl Launch {
    /// Reads a command line, whose first word is the program. A game's own option implies it.
    ///
    /// # Errors
    /// On wrong usage, and for `--help` and `--version`.
    pub fn parse(
        games: &'static [Entry],
        words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<Self, clap::Error> {
        let mut command = command(games);
        let matches = command.try_get_matches_from_mut(words)?;
        let word = |name| matches.get_one::<String>(name).map(String::as_str);
        let mut launch = Self {
            game: Entry::all(games).find(|game| Some(game.name) == word("game")),
            seed: matches.get_one("seed").copied(),
            screenshot: matches.get_one("screenshot").cloned(),
            size: matches.get_one("window").copied(),
            theme: word("theme").and_then(|name| serde_json::from_value(name.into()).ok()),
            replay: (matches.get_one("replay").cloned()).map(|path| (path, Vec::new())),
            options: Vec::new(),
            reader: ListReader::from_arg_matches(&matches)?,
            language: LanguageFlag::from_arg_matches(&matches)?.language,
            full: matches.get_flag("full"),
        };
        for (owner, &(name, ..)) in own_options(games).filter(|it| matches.contains_id(it.1.0)) {
            let game = launch.game.get_or_insert(owner);
            if game.options.iter().all(|option| option.0 != name) {
                let message = format!("--{name} is for {}, not {}", owner.name, game.name);
                return Err(command.error(ErrorKind::ArgumentConflict, message));
            }
            let values = matches.get_raw(name).into_iter().flatten();
            launch.options.extend(values.map(|it| (name, it.into())));
        }
        Ok(launch)
    }

    /// Reads the replay's file, which implies its game. A Minesweeper video becomes a replay.
    pub(crate) fn read_replay(
        &mut self,
        games: &'static [Entry],
    ) -> Result<(), parlour_files::Error> {
        if let Some((path, bytes)) = &mut self.replay {
            let game = parlour_files::parse_bytes(path, |read| {
                *bytes = match mines_video::Format::of(&read) {
                    Some(_) => crate::games::mines::replay_of_video(&read)?,
                    None => read,
                };
                let name = parlour_game::game_of(bytes).map_err(|error| error.to_string())?;
                let game = Entry::all(games).find(|game| game.name == name);
                game.ok_or(format!("the window has no game called {name:?}"))
            })?;
            self.game.get_or_insert(game);
        }
        Ok(())
    }

    pub(crate) fn file(&self, option: &str) -> Option<&Path> {
        Some(&self.options.iter().find(|it| it.0 == option)?.1)
    }

    /// The index of an option's value among its choices.
    pub(crate) fn choice(&self, option: &str, choices: &[&str]) -> Option<usize> {
        let value = self.file(option)?;
        choices.iter().position(|choice| Path::new(choice) == value)
    }

    /// An error in dealing the first game, under the name of the file that it comes from.
    pub(crate) fn blame(&self, error: impl ToString) -> String {
        let file = self.options.first().map(|it| display_name(&it.1) + ": ");
        format!("{}{}", file.unwrap_or_default(), error.to_string())
    }
}

/// Each game's options, with the first game that has one of that name.
fn own_options(
    games: &'static [Entry],
) -> impl Iterator<Item = (&'static Entry, &'static LaunchOption)> {
    let mut seen = HashSet::new();
    let all =
        Entry::all(games).flat_map(|game| game.options.iter().map(move |option| (game, option)));
    all.filter(move |(_, option)| seen.insert(option.0))
}

fn command(games: &'static [Entry]) -> Command {
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let file = |name, help| option(name, "FILE", help).value_parser(value_parser!(PathBuf));
    let names = PossibleValuesParser::new(Entry::all(games).map(|game| game.name));
    let game = Arg::new("game").value_name("GAME").help("Skip the menu");
    let own = own_options(games).map(|(_, option)| option);
    let full = Arg::new("full").long("full").action(ArgAction::SetTrue);
    LanguageFlag::augment_args(ListReader::augment_args(Command::new("parlour-pixel")))
        .long_about(None)
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help("Saves and records are kept in your data folder, or in PARLOUR_DATA_DIR.")
        .args([
            game.value_parser(names),
            option("seed", "N", "Start a new game from this seed").value_parser(value_parser!(u64)),
            file("screenshot", "Write the screen as a PNG, with no window"),
            file("replay", "Watch this replay or Minesweeper video").conflicts_with("seed"),
            option("window", "WxH", "The window's size in pixels").value_parser(size),
            option("theme", "THEME", "The colours").value_parser(["light", "dark"]),
            full.help("Word search: draw from the whole dictionary, rare words too"),
        ])
        .args(own.map(|&(name, choices, help)| match choices {
            [] => file(name, help),
            _ => option(name, "NAME", help).value_parser(PossibleValuesParser::new(choices)),
        }))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let most = Canvas::MAX_SIDE;
    let side = |text: &str| text.parse().ok().filter(|side| (1..=most).contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or(format!("give two sides from 1 to {most}, as in 800x600"))
}
