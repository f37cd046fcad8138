//! The bot at the buttons.

use tetromino_core::*;

fn pilot(bot: Bot) -> Pilot<Vec<Slot>> {
    Pilot::new(bot, vec![Slot::default(); bot.slots()])
}

/// Plays up to so many pieces, and gives the places where they locked. Each must be the target.
fn fly(game: &mut Game, pilot: &mut Pilot<Vec<Slot>>, pieces: usize) -> Vec<Placement> {
    let mut locked = Vec::new();
    while locked.len() < pieces && !game.status().is_over() {
        let buttons = pilot.buttons(game);
        for event in game.apply(Action::Frame(buttons)).unwrap() {
            if let Event::Locked(at) = event {
                let target = pilot.target().unwrap();
                assert_eq!((at.cells(), at.spin), (target.cells(), target.spin));
                locked.push(at);
            }
        }
    }
    locked
}

#[test]
fn every_piece_lands_on_its_target_under_any_gravity() {
    for config in [
        Config::guideline().level(15),
        Config::guideline().level(20).shift_repeat(0),
        Config::tgm().level(5),
        Config::nes().level(19),
        Config::tetrio(),
        Config::classic(),
        Config::research(),
    ] {
        let mut game = Game::new(config, 1).unwrap();
        fly(&mut game, &mut pilot(Bot::level(5)), 30);
        let view = game.view();
        assert!(
            view.pieces() == 30 && view.lines() >= 3,
            "{config:?}\n{view}"
        );
    }
}

#[test]
fn it_keeps_the_pace_of_its_level() {
    for level in [1, 4, 7] {
        let (bot, mut game) = (Bot::level(level), Game::new(Config::tetrio(), 2).unwrap());
        fly(&mut game, &mut pilot(bot), 15);
        let pace = f64::from(game.view().frames()) / 15.0 / f64::from(bot.frames_per_piece);
        assert!((0.85..1.25).contains(&pace), "level {level}: {pace}");
    }
}

#[test]
fn a_search_that_is_spread_over_frames_takes_them_and_chooses_the_same() {
    let bot = Bot::default().effort(2000);
    let [(at_once, few), (spread, many)] = [2000, 100].map(|effort| {
        let mut game = Game::new(Config::tetrio(), 3).unwrap();
        let places = fly(&mut game, &mut pilot(bot).effort_a_frame(effort), 8);
        (places, game.view().frames())
    });
    assert_eq!(at_once, spread);
    assert!(many >= few + 8 * 17, "{few} and {many} frames");
}

#[test]
fn it_plans_afresh_when_the_game_goes_another_way() {
    let (mut game, mut pilot) = (
        Game::new(Config::guideline(), 4).unwrap(),
        pilot(Bot::level(6)),
    );
    for meddling in [
        Action::Step(Input::Left),
        Action::Step(Input::HardDrop),
        Action::Frame(Buttons::HOLD),
    ] {
        while pilot.target().is_none() || game.view().falling().is_none() {
            game.apply(Action::Frame(pilot.buttons(&game))).unwrap();
        }
        game.apply(meddling).unwrap();
        assert_eq!(fly(&mut game, &mut pilot, 1).len(), 1);
        pilot.buttons(&game);
    }
}

#[test]
#[ignore = "slow"]
fn slow_no_piece_misses_in_long_games() {
    for (name, config) in [
        ("level 15", Config::guideline().level(15).level_lines(0)),
        ("level 20", Config::guideline().level(20)),
        ("tgm at 20G", Config::tgm().level(5)),
        ("nes from 18", Config::nes().level(18)),
    ] {
        let mut game = Game::new(config, 0).unwrap();
        let locked = fly(&mut game, &mut pilot(Bot::level(6)), 200);
        assert_eq!(locked.len(), 200, "{name}");
    }
}
