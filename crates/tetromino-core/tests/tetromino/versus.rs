//! Matches: who gets garbage, who wins, and what each may see.

use serde_json::json;
use tetromino_core::versus::{
    Action, ActionError, Config, Event, Handling, Match, Status, Targeting,
};
use tetromino_core::{AttackTable, Buttons, Goal, PerfectBonus, Piece, Randomizer, Table};

const DROP: Buttons = Buttons::HARD_DROP;
const NONE: Buttons = Buttons::NONE;

/// Each piece that is dropped clears the field, and attacks with 3 rows.
fn sharp(players: u8) -> Config {
    let rules = (tetromino_core::Config::guideline().width(4).clear_delay(0))
        .randomizer(Randomizer::Bag(Table::of([Piece::I])))
        .attack(AttackTable::GUIDELINE.perfect(PerfectBonus::Replaces(3)));
    Config::new(rules).players(players)
}

/// A frame with `buttons`, and one to let them go.
fn tap(game: &mut Match, buttons: &[Buttons]) -> Vec<Event> {
    let frame = |buttons: &[Buttons]| Action::Frame(buttons.try_into().unwrap());
    let events = game.apply(frame(buttons)).unwrap().to_vec();
    let _refused_at_the_end = game.apply(frame(&vec![NONE; buttons.len()]));
    events
}

fn garbage(game: &Match) -> Vec<u32> {
    Vec::from_iter(game.view().players().iter().map(|view| view.garbage()))
}

#[test]
fn attacks_of_one_frame_cross_whoever_is_first() {
    let mut game = Match::new(sharp(2), 1).unwrap();
    let events = tap(&mut game, &[DROP, DROP]);
    assert_eq!(garbage(&game), [3, 3]);
    assert!(events.contains(&Event::Sent {
        from: 1,
        to: 0,
        rows: 3
    }));
    tap(&mut game, &[NONE, DROP]);
    assert_eq!(garbage(&game), [3, 0]);
}

#[test]
fn garbage_goes_to_the_targets_who_are_still_in() {
    let after = |targeting, attacks| {
        let mut game = Match::new(sharp(4).targeting(targeting), 1).unwrap();
        game.apply(Action::Forfeit { player: 3 }).unwrap();
        (0..attacks).for_each(|_| _ = tap(&mut game, &[NONE, NONE, DROP, DROP]));
        garbage(&game)
    };
    assert_eq!(after(Targeting::Next, 2), [6, 0, 0, 0]);
    assert_eq!(after(Targeting::All, 2), [6, 6, 0, 0]);
    let random = after(Targeting::Random, 20);
    assert!(
        random[0] > 9 && random[1] > 9 && random[0] + random[1] == 60,
        "{random:?}"
    );
    // That is more attacks than a queue has room for.
    assert_eq!(after(Targeting::Next, 60), [180, 0, 0, 0]);
}

#[test]
fn the_last_one_in_or_the_first_to_the_goal_wins() {
    let mut game = Match::new(sharp(3), 1).unwrap();
    game.apply(Action::Forfeit { player: 0 }).unwrap();
    assert_eq!(game.status(), Status::Playing);
    let events = game.apply(Action::Forfeit { player: 2 }).unwrap();
    assert_eq!(
        (game.status(), events.last()),
        (Status::Won(1), Some(&Event::Won(1)))
    );
    assert_eq!(
        game.apply(Action::Forfeit { player: 1 }),
        Err(ActionError::MatchOver)
    );

    let race = sharp(2).rules(sharp(2).rules.goal(Goal::Lines(1)));
    for (buttons, status) in [
        ([NONE, DROP], Status::Won(1)),
        ([DROP, DROP], Status::Drawn),
    ] {
        let mut game = Match::new(race, 1).unwrap();
        tap(&mut game, &buttons);
        assert_eq!(game.status(), status);
    }

    let mut game = Match::new(Config::default(), 1).unwrap();
    while !game.status().is_over() {
        tap(&mut game, &[DROP, DROP]);
    }
    assert_eq!(game.status(), Status::Drawn);
}

#[test]
fn players_share_their_pieces_or_not_and_keep_their_handling() {
    let previews = |config| {
        let game = Match::new(config, 5).unwrap();
        [0, 1].map(|player| game.view().players()[player].next().to_vec())
    };
    let ([first, second], [own, other]) = (
        previews(Config::default()),
        previews(Config::default().same_pieces(false)),
    );
    assert!(first == second && own != other);

    let swift = Handling::default().shift_delay(1).shift_repeat(0);
    let mut game = Match::new(Config::default().handling(Some(Table::of([swift]))), 5).unwrap();
    for _ in 0..2 {
        game.apply(Action::Frame(Table::of([Buttons::LEFT; 2])))
            .unwrap();
    }
    let left = |view: &tetromino_core::View| view.falling().unwrap().cells()[0].0;
    let [first, second] = [0, 1].map(|player| left(&game.view().players()[player]));
    assert!(first == 0 && second >= 2);
}

#[test]
fn a_player_sees_no_seed_and_no_opponents_previews() {
    let game = Match::new(Config::default(), 987_654_321).unwrap();
    let seen = game.view().seen_by(1);
    assert_eq!(seen.players()[1], game.view().players()[1]);
    let sent = serde_json::to_value(&seen).unwrap();
    assert_eq!(sent["players"][0]["next"], json!([]));
    assert!(!format!("{sent} {:?}", game.view()).contains("987654321"));
    assert_eq!(
        serde_json::from_value::<tetromino_core::versus::View>(sent).unwrap(),
        seen
    );
}

#[test]
fn what_is_wrong_is_named() {
    let fault = |config| Match::new(config, 0).unwrap_err().to_string();
    assert_eq!(
        fault(sharp(1)),
        "the number of players must be 2 to 4, and not 1"
    );
    let mut game = Match::new(sharp(3), 0).unwrap();
    game.apply(Action::Forfeit { player: 2 }).unwrap();
    for (action, message) in [
        (
            json!({"frame": [0, 0]}),
            "a frame needs the buttons of 3 players, and not of 2",
        ),
        (
            json!({"forfeit": {"player": 3}}),
            "the players are 0 to 2, and not 3",
        ),
        (
            json!({"step": {"player": 2, "input": "left"}}),
            "for player 2, the game is over",
        ),
    ] {
        let refusal = game
            .apply(serde_json::from_value(action).unwrap())
            .unwrap_err();
        assert_eq!(refusal.to_string(), message);
    }
}
