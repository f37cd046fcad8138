//! The saved forms of a match, its config and its view. They began with format 2.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use parlour_game::saved_as;
use parlour_seed::Bookmark;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Config, Handling, MAX_PLAYERS, Match, Status, Targeting, View};
use crate::save::{Fault, require};
use crate::{Game, Table};

saved_as!(Match, SavedMatch, save_match, load_match);
saved_as!(View, SentView, send_view, load_view);
saved_as!(Config, by save_config, load_config);

/// Where fields have no names, it follows its version.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Config", default, deny_unknown_fields)]
struct SavedConfig {
    rules: crate::Config,
    players: u8,
    targeting: Targeting,
    same_pieces: bool,
    handling: Option<Table<SavedHandling, MAX_PLAYERS>>,
}

/// What is left out is that of the rules.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Handling", deny_unknown_fields)]
struct SavedHandling {
    shift_delay: Option<u8>,
    shift_repeat: Option<u8>,
    shift_pause: Option<u8>,
    soft_drop: Option<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Match")]
struct SavedMatch {
    version: Version<2>,
    config: Config,
    #[serde(with = "parlour_seed::portable")]
    seed: u64,
    games: ArrayVec<Game, MAX_PLAYERS>,
    targets: Bookmark,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SentView {
    status: Status,
    players: ArrayVec<crate::View, MAX_PLAYERS>,
}

impl From<&Config> for SavedConfig {
    fn from(config: &Config) -> Self {
        let saved = |own: Handling| SavedHandling {
            shift_delay: Some(own.shift_delay),
            shift_repeat: Some(own.shift_repeat),
            shift_pause: Some(own.shift_pause),
            soft_drop: Some(own.soft_drop),
        };
        Self {
            rules: config.rules,
            players: config.players,
            targeting: config.targeting,
            same_pieces: config.same_pieces,
            handling: config.handling.map(|all| all.map(saved)),
        }
    }
}

impl Default for SavedConfig {
    fn default() -> Self {
        Self::from(&Config::default())
    }
}

fn save_config<S: Serializer>(config: &Config, to: S) -> Result<S::Ok, S::Error> {
    let saved = SavedConfig::from(config);
    if to.is_human_readable() {
        saved.serialize(to)
    } else {
        (Version::<2>, saved).serialize(to)
    }
}

fn load_config<'de, D: Deserializer<'de>>(from: D) -> Result<Config, D::Error> {
    let saved = if from.is_human_readable() {
        SavedConfig::deserialize(from)?
    } else {
        <(Version<2>, SavedConfig)>::deserialize(from)?.1
    };
    let rules = saved.rules;
    let loaded = |own: SavedHandling| Handling {
        shift_delay: own.shift_delay.unwrap_or(rules.shift_delay),
        shift_repeat: own.shift_repeat.unwrap_or(rules.shift_repeat),
        shift_pause: own.shift_pause.unwrap_or(rules.shift_pause),
        soft_drop: own.soft_drop.unwrap_or(rules.soft_drop),
    };
    Ok(Config {
        rules,
        players: saved.players,
        targeting: saved.targeting,
        same_pieces: saved.same_pieces,
        handling: saved.handling.map(|all| all.map(loaded)),
    })
}

fn save_match(game: &Match) -> SavedMatch {
    SavedMatch {
        version: Version,
        config: game.config,
        seed: game.seed,
        games: game.games.clone(),
        targets: game.targets,
    }
}

fn load_match(saved: SavedMatch) -> Result<Match, Fault> {
    let (config, games) = (saved.config, saved.games);
    config.check()?;
    require(
        games.len() == config.players.into(),
        "the number of games is not that of the players",
    )?;
    for ((player, game), seed) in (0..).zip(&games).zip(config.seeds(saved.seed)) {
        require(
            *game.config() == config.rules_of(player) && game.seed() == seed,
            "a player's rules or seed are not the match's",
        )?;
    }
    Ok(Match::of(config, saved.seed, games, saved.targets))
}

fn send_view(view: &View) -> SentView {
    SentView {
        status: view.status(),
        players: view.players.clone(),
    }
}

fn load_view(SentView { status, players }: SentView) -> Result<View, Fault> {
    require(players.len() >= 2, "a match has fewer than two players")?;
    let view = View { players };
    require(
        view.status() == status,
        "the status is not what the players' give",
    )?;
    Ok(view)
}
