//! The command line.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, value_parser};

use crate::ui::{Canvas, Theme};
use crate::{Entry, LaunchOption};

/// What the window was started with.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The game to open in place of the menu.
    pub game: Option<&'static Entry>,
    /// The seed for the first game that is opened. With one, a game does not resume its save.
    pub seed: Option<u64>,
    /// Where to write a picture in place of opening a window.
    pub screenshot: Option<PathBuf>,
    /// The size of the window, in pixels.
    pub size: Option<(u32, u32)>,
    /// The theme, in place of the remembered one.
    pub theme: Option<Theme>,
    options: Vec<(&'static str, OsString)>,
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
            game: games.iter().find(|game| Some(game.name) == word("game")),
            seed: matches.get_one("seed").copied(),
            screenshot: matches.get_one("screenshot").cloned(),
            size: matches.get_one("window").copied(),
            theme: word("theme").map(|name| {
                if name == "dark" {
                    Theme::Dark
                } else {
                    Theme::Light
                }
            }),
            options: Vec::new(),
        };
        for (owner, &LaunchOption { name, .. }) in game_options(games) {
            let Some(value) = matches.get_one::<OsString>(name) else {
                continue;
            };
            let game = launch.game.get_or_insert(owner);
            if game.options.iter().all(|option| option.name != name) {
                let message = format!("--{name} is for {}, not {}", owner.name, game.name);
                return Err(command.error(ErrorKind::ArgumentConflict, message));
            }
            launch.options.push((name, value.clone()));
        }
        Ok(launch)
    }

    /// The value given for one of the game's own [`LaunchOption`]s.
    pub fn option(&self, name: &str) -> Option<&OsStr> {
        let (_, value) = self.options.iter().find(|(option, _)| *option == name)?;
        Some(value)
    }
}

/// Every option once, with the first game that has it.
fn game_options(games: &'static [Entry]) -> Vec<(&'static Entry, &'static LaunchOption)> {
    let mut options = Vec::new();
    for game in games {
        options.extend(game.options.iter().map(|option| (game, option)));
    }
    options.sort_by_key(|(_, option)| option.name);
    options.dedup_by_key(|(_, option)| option.name);
    options
}

fn command(games: &'static [Entry]) -> Command {
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let names = PossibleValuesParser::new(games.iter().map(|game| game.name));
    Command::new("parlour-pixel")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help("Saves and records are kept in your data folder, or in PARLOUR_DATA_DIR.")
        .args([
            Arg::new("game")
                .value_name("GAME")
                .help("Skip the menu")
                .value_parser(names),
            option("seed", "N", "Start a new game from this seed").value_parser(value_parser!(u64)),
            option(
                "screenshot",
                "FILE.png",
                "Write the screen to a file and open no window",
            )
            .value_parser(value_parser!(PathBuf)),
            option("window", "WxH", "The window's size in pixels").value_parser(size),
            option("theme", "THEME", "The colours").value_parser(["light", "dark"]),
        ])
        .args(game_options(games).into_iter().map(|(_, own)| {
            let arg = option(own.name, own.value, own.help);
            match own.choices {
                [] => arg.value_parser(value_parser!(OsString)),
                choices => arg.value_parser(PossibleValuesParser::new(choices).map(OsString::from)),
            }
        }))
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (1..=Canvas::MAX_SIDE).contains(side))
    };
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or(format!(
            "give two sides from 1 to {}, as in 800x600",
            Canvas::MAX_SIDE
        ))
}
