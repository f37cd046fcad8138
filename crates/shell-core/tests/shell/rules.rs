//! Scoring, levels, refusals and saves.

use serde_json::json;
use shell_core::{
    Action, ActionError, Config, ConfigError, Curve, Event, Game, MAX_MOVES, Move, Phase, Round,
    RoundError, Status,
};

const FOR_EVER: Action = Action::Tick { millis: u32::MAX };

/// Picks in the round under way, and gives the events up to the next pick.
fn play(game: &mut Game, right: bool) -> Vec<Event> {
    game.apply(FOR_EVER).unwrap();
    let place = (game.round().end() + u8::from(!right)) % game.config().boxes;
    game.apply(Action::Pick(place)).unwrap();
    game.apply(FOR_EVER).unwrap().to_vec()
}

#[test]
fn right_picks_earn_and_wrong_ones_cost() {
    let mut game = Game::new(Config::default().lives(2), 5).unwrap();
    let fresh = game.clone();
    let expected = [
        (true, Event::Found { points: 100 }, (100, 1, 2, 2)),
        (true, Event::Found { points: 250 }, (350, 2, 3, 2)),
        (false, Event::Missed, (350, 0, 3, 1)),
        (true, Event::Found { points: 300 }, (650, 1, 4, 1)),
        (false, Event::Missed, (650, 0, 4, 0)),
    ];
    for (right, verdict, figures) in expected {
        assert_eq!(game.status(), Status::Playing);
        assert_eq!(play(&mut game, right)[0], verdict);
        let view = game.view();
        assert_eq!(
            (view.score(), view.streak(), view.level(), view.lives()),
            figures
        );
    }
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.apply(Action::Pick(0)), Err(ActionError::GameOver));
    assert_eq!(game.retry(), fresh);
}

#[test]
fn a_pick_at_the_wrong_time_or_of_no_box_is_refused() {
    let mut game = Game::new(Config::default(), 1).unwrap();
    for (millis, phase) in [
        (0, Phase::Show),
        (1200, Phase::Close),
        (700, Phase::Shuffle),
    ] {
        game.apply(Action::Tick { millis }).unwrap();
        assert_eq!(
            game.apply(Action::Pick(0)),
            Err(ActionError::WrongTime(phase))
        );
    }
    game.apply(FOR_EVER).unwrap();
    let no_box = ActionError::NoSuchBox { place: 3, boxes: 3 };
    assert_eq!(game.apply(Action::Pick(3)), Err(no_box));
    assert_eq!(
        *game.apply(Action::Pick(2)).unwrap(),
        [Event::Began(Phase::Reveal)]
    );
    assert_eq!(
        game.apply(Action::Pick(2)),
        Err(ActionError::WrongTime(Phase::Reveal))
    );
}

#[test]
fn feints_and_pairs_come_with_their_levels() {
    let seen = |level, wanted: fn(&Move) -> bool| {
        let config = Config::default().boxes(6).level(level);
        (0..50).any(|seed| {
            Round::generate(&config, seed)
                .unwrap()
                .moves()
                .iter()
                .any(wanted)
        })
    };
    assert!(!seen(4, |step| step.feint) && seen(5, |step| step.feint));
    assert!(!seen(6, |step| step.together) && seen(7, |step| step.together));
}

#[test]
fn each_level_is_longer_and_faster() {
    let swap_millis = |level| {
        let round = Round::new(2, 0, [Move::new(0, 1, true)]).unwrap();
        let mut game = Game::from_round(Config::default().level(level), round).unwrap();
        let phases = std::iter::repeat_with(|| {
            game.apply(Action::Tick { millis: 1 }).unwrap();
            game.view().phase()
        });
        let until_pick = phases.take_while(|&phase| phase != Phase::Pick);
        until_pick.filter(|&phase| phase == Phase::Shuffle).count()
    };
    assert_eq!([1, 2, 10, 999].map(swap_millis), [800, 732, 414, 240]);
    let fewest_swaps = |level| {
        let rounds =
            (0..20).flat_map(|seed| Round::generate(&Config::default().level(level), seed));
        rounds.map(|round| round.swaps().count()).min().unwrap()
    };
    assert_eq!([1, 2, 10, 999].map(fewest_swaps), [3, 4, 12, 40]);
}

#[test]
fn a_game_of_one_round_is_won_or_lost() {
    for (right, status) in [(true, Status::Won), (false, Status::Lost)] {
        let round = Round::new(5, 4, [Move::new(1, 4, true); MAX_MOVES]).unwrap();
        let mut game = Game::from_round(Config::default(), round).unwrap();
        assert_eq!(play(&mut game, right)[1], Event::Began(Phase::GameOver));
        assert_eq!((game.status(), game.view().puppy()), (status, Some(4)));
    }
}

#[test]
fn impossible_configs_and_rounds_name_their_fault() {
    let (config, curve) = (Config::default(), Curve::default());
    for (config, error) in [
        (config.boxes(1), ConfigError::Boxes(1)),
        (config.boxes(10), ConfigError::Boxes(10)),
        (config.lives(0), ConfigError::NoLives),
        (config.level(0), ConfigError::Level(0)),
        (config.curve(curve.swaps(41)), ConfigError::Swaps(41)),
        (
            config.curve(curve.swap_millis(239)),
            ConfigError::TooFast(239),
        ),
        (config.curve(curve.speed_up(101)), ConfigError::SpeedUp(101)),
    ] {
        assert_eq!(Game::new(config, 0), Err(error));
    }
    let wide = Move::new(0, 3, true);
    for (moves, error) in [
        (
            vec![wide, Move::new(1, 2, true).together()],
            RoundError::Collision { index: 1 },
        ),
        (vec![wide.together()], RoundError::Collision { index: 0 }),
        (
            vec![Move::new(2, 2, true)],
            RoundError::Places { index: 0, boxes: 4 },
        ),
        (
            vec![Move::new(2, 200, true)],
            RoundError::Places { index: 0, boxes: 4 },
        ),
        (vec![wide; MAX_MOVES + 1], RoundError::TooManyMoves),
    ] {
        assert_eq!(Round::new(4, 0, moves), Err(error));
    }
}

#[test]
fn a_save_that_breaks_a_rule_is_refused_with_its_cause() {
    let save = serde_json::to_value(Game::new(Config::default(), 3).unwrap()).unwrap();
    for (place, value, cause) in [
        ("/version", json!(3), "format version 3"),
        ("/ids", json!([0, 1, 1]), "ids"),
        ("/state/config/boxes", json!(4), "number of boxes"),
        ("/state/round/start", json!(3), "only 3 boxes"),
        ("/state/level", json!(0), "level"),
        ("/state/stage", json!({"beat": 60}), "lacks"),
        ("/state/stage", json!({"over": 0}), "lives"),
        ("/state/millis", json!(5000), "past the end"),
        ("/state/lives", json!(0), "lives"),
    ] {
        let mut spoilt = save.clone();
        *spoilt.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<Game>(spoilt)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn a_box_keeps_its_id_and_the_puppy_its_box() {
    let mut game = Game::new(Config::default().boxes(5).level(9).lives(2), 5).unwrap();
    let puppys_box = game.round().start();
    let (mut last, mut rounds) = (game.view().boxes().to_vec(), 0);
    while !game.status().is_over() {
        game.apply(Action::Tick { millis: 16 }).unwrap();
        rounds += u32::from(game.apply(Action::Pick(0)).is_ok());
        let view = game.view();
        for pose in view.boxes() {
            let before = last.iter().find(|it| it.id == pose.id).unwrap();
            assert!(
                (pose.x - before.x).abs() < shell_core::Pose::SIZE / 2,
                "box {} jumps",
                pose.id
            );
        }
        if let Some(place) = view.puppy() {
            assert_eq!(view.boxes()[usize::from(place)].id, puppys_box);
        }
        last = view.boxes().to_vec();
    }
    assert!(rounds >= 2);
}

#[test]
fn the_end_has_an_event_and_stops_the_clock() {
    for (place, end) in [(1, Event::Won), (0, Event::Lost)] {
        let round = Round::new(2, 0, [Move::new(0, 1, true)]).unwrap();
        let mut game = Game::from_round(Config::default(), round).unwrap();
        game.apply(Action::Tick { millis: 10_000 }).unwrap();
        game.apply(Action::Pick(place)).unwrap();
        assert_eq!(game.apply(FOR_EVER).unwrap().last(), Some(&end));
        // The wait for the pick counts, and then the lid and the verdict.
        assert_eq!(game.view().elapsed_millis(), 10_000 + 450 + 1400);
    }
}
