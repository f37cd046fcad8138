//! What a renderer can rely on.

use proptest::prelude::*;
use shell_core::{Action, Config, Curve, Game, MIN_SWAP_MILLIS, Move, Phase, Pose, Round};

fn tick(game: &mut Game, millis: u32) -> Vec<shell_core::Event> {
    game.apply(Action::Tick { millis }).unwrap().to_vec()
}

fn apart(a: &Pose, b: &Pose) -> f64 {
    f64::from(a.x - b.x).hypot(f64::from(a.y - b.y))
}

fn any_game() -> impl Strategy<Value = Game> {
    (2..=9_u8, 1..60_u16, MIN_SWAP_MILLIS..500, any::<u64>()).prop_map(
        |(boxes, level, millis, seed)| {
            let curve = Curve::default().swap_millis(millis);
            Game::new(
                Config::default().boxes(boxes).level(level).curve(curve),
                seed,
            )
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn an_eye_that_follows_the_nearest_box_at_60_frames_a_second_wins(mut game in any_game()) {
        let mut watched = game.view().boxes()[usize::from(game.view().puppy().unwrap())];
        while game.view().phase() != Phase::Pick {
            tick(&mut game, 17);
            let boxes = game.view().boxes().iter();
            let nearest = *boxes.min_by_key(|pose| apart(pose, &watched) as i32).unwrap();
            prop_assert!(apart(&nearest, &watched) < f64::from(Pose::SIZE / 2));
            watched = nearest;
        }
        prop_assert_eq!(watched.x, i32::from(game.round().end()) * Pose::PITCH);
    }

    #[test]
    fn boxes_never_jump_or_overlap_and_shut_lids_hide_the_puppy(mut game in any_game()) {
        let mut picks = 0;
        while picks == 0 || game.view().phase() != Phase::Shuffle {
            let before = game.view().clone();
            if before.phase() == Phase::Pick {
                picks += 1;
                game.apply(Action::Pick(0)).unwrap();
            }
            tick(&mut game, 1);
            let boxes = game.view().boxes();
            for (index, pose) in boxes.iter().enumerate() {
                let is_near = |old: &Pose| apart(old, pose) < 20.0 && (old.lid - pose.lid).abs() < 8;
                prop_assert!(before.boxes().iter().any(is_near));
                for other in &boxes[..index] {
                    prop_assert!((pose.x - other.x).abs().max((pose.y - other.y).abs()) >= Pose::SIZE);
                }
            }
            match game.view().puppy() {
                Some(place) => prop_assert!(boxes[usize::from(place)].lid > 0),
                None => prop_assert!(boxes.iter().any(|pose| pose.lid == 0)),
            }
        }
    }

    #[test]
    fn one_long_tick_is_many_short_ones(mut game in any_game(), spans in [0..30_000_u32, 0..9000, 0..9000]) {
        let mut stepped = game.clone();
        for millis in spans {
            let events: Vec<_> = (0..millis).flat_map(|_| tick(&mut stepped, 1)).collect();
            prop_assert_eq!(tick(&mut game, millis), events);
            prop_assert_eq!(game.apply(Action::Pick(1)), stepped.apply(Action::Pick(1)));
            prop_assert_eq!(&game, &stepped);
        }
    }
}

#[test]
fn the_left_box_of_a_clockwise_swap_passes_above() {
    for (clockwise, y) in [(true, -Pose::SWING), (false, Pose::SWING)] {
        let round = Round::new(3, 0, [Move::new(0, 2, clockwise)]).unwrap();
        let mut game = Game::from_round(Config::default(), round).unwrap();
        tick(&mut game, 1800 + 600);
        let places: Vec<_> = game.view().boxes().iter().map(|at| (at.x, at.y)).collect();
        assert_eq!(places, [(1000, y), (1000, 0), (1000, -y)]);
    }
}

#[test]
fn views_of_shut_boxes_are_the_same_wherever_the_puppy_is() {
    let round = Round::generate(&Config::default().boxes(4).level(9), 1).unwrap();
    let [mut one, mut other] = [0, 3].map(|start| {
        let round = Round::new(4, start, round.moves().to_vec()).unwrap();
        Game::from_round(Config::default(), round).unwrap()
    });
    tick(&mut one, 1600);
    tick(&mut other, 1600);
    while one.view().phase() != Phase::Pick {
        assert_eq!(tick(&mut one, 10), tick(&mut other, 10));
        assert_eq!(one.view(), other.view());
    }
}
