//! A match under rollback netcode, with `ggrs`. Two bots play in its sync test, which rolls back in
//! every frame, plays the frames again, and fails if a checksum differs.
//!
//! Over a network, start a `P2PSession` instead. It makes the same requests.

use std::error::Error;
use std::net::SocketAddr;

use ggrs::{GgrsRequest, InputStatus, PredictRepeatLast, SessionBuilder};
use tetromino_core::versus::{self, Action, Match};
use tetromino_core::{Bot, Buttons, Config, Pilot, Slot, Table};

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Netplay;

impl ggrs::Config for Netplay {
    type Input = Buttons;
    type InputPredictor = PredictRepeatLast;
    type State = Match;
    type Address = SocketAddr;
}

/// All that a game needs for rollback.
fn fulfil(game: &mut Match, request: GgrsRequest<Netplay>) -> Fallible<()> {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(game.clone()), Some(game.checksum().into()));
        }
        GgrsRequest::LoadGameState { cell, .. } => *game = cell.load().ok_or("no saved frame")?,
        // An end that was predicted may yet be rolled back, so the session goes on.
        GgrsRequest::AdvanceFrame { .. } if game.status().is_over() => {}
        GgrsRequest::AdvanceFrame { inputs } => {
            let gone = (0..)
                .zip(&inputs)
                .find(|it| it.1.1 == InputStatus::Disconnected);
            game.apply(match gone {
                Some((player, _)) => Action::Forfeit { player },
                None => Action::Frame(Table::of([inputs[0].0, inputs[1].0])),
            })?;
        }
    }
    Ok(())
}

/// Plays a match to its end, rolling back by so many frames each time.
fn play(rollback: usize) -> Fallible<Match> {
    let mut session = SessionBuilder::<Netplay>::new()
        .with_check_distance(rollback)
        .start_synctest_session()?;
    let mut game = Match::new(versus::Config::new(Config::tetrio()), 2026)?;
    let bots = [Bot::level(6).frames_per_piece(0), Bot::level(2)];
    let mut pilots = bots.map(|bot| Pilot::new(bot, vec![Slot::default(); bot.slots()]));
    while !game.status().is_over() {
        for (player, pilot) in pilots.iter_mut().enumerate() {
            session.add_local_input(player, pilot.buttons(&game.games()[player]))?;
        }
        for request in session.advance_frame()? {
            fulfil(&mut game, request)?;
        }
    }
    Ok(game)
}

fn main() -> Fallible<()> {
    let game = play(7)?;
    let (view, frames) = (game.view(), game.view().players()[0].frames());
    println!(
        "{view}{:?} after {frames} frames, all in sync",
        view.status()
    );
    Ok(())
}

#[test]
fn a_match_that_is_rolled_back_ends_as_one_that_is_not() {
    let game = play(7).unwrap();
    assert!(game.view().players()[0].attack() > 10);
    assert_eq!(game, play(0).unwrap());
}
