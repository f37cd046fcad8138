//! The saved forms of a match and its view. They began with format 2.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use parlour_game::saved_as;
use parlour_seed::Bookmark;
use serde::{Deserialize, Serialize};

use super::{Config, MAX_PLAYERS, Match, Status, View};
use crate::Game;
use crate::save::{Fault, require};

saved_as!(Match, SavedMatch, save_match, load_match);
saved_as!(View, SentView, send_view, load_view);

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
