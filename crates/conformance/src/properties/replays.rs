//! Properties of replays and share codes.

use std::time::Duration;

use parlour_game::{Action, Playback, Recorder, Replay, Role, ShareCode, Unranked};
use parlour_seed::Stream;

use super::format::Format;
use super::script::{choose, for_games, play};
use crate::Subject;

/// A recording, even one that was stored and resumed on the way, plays to the same game. Seeking
/// backwards, and advancing in small steps, both reach what playing straight there does.
pub fn a_replay_retraces_the_game<S: Subject>() {
    for_games::<S>(|game, rolls| {
        let mut recorder = Recorder::new(game);
        for part in rolls.chunks(rolls.len() / 2 + 1) {
            for &roll in part {
                let _refused_or_not = recorder.apply(choose(recorder.game(), roll));
            }
            let resumed = Recorder::resume(Format::Json.round_trip(&recorder.replay()));
            let resumed = resumed.expect("the replay plays");
            assert_eq!(resumed.game(), recorder.game(), "the replay ends elsewhere");
            recorder = resumed;
        }
        let replay = recorder.replay();
        let file = replay.to_bytes().expect("it is within the limits");
        assert_eq!(Replay::from_bytes(&file).as_ref(), Ok(&replay));

        let third = replay.duration() / 3;
        let mut straight = Playback::new(replay).expect("the replay plays");
        let (mut sought, mut advanced) = (straight.clone(), straight.clone());
        let events = straight.advance(third / 7 * 7);
        sought.seek(Duration::MAX);
        assert_eq!(sought.game(), recorder.game(), "seeking ends elsewhere");
        sought.seek(straight.time());
        assert_eq!(
            Vec::from_iter((0..7).flat_map(|_| advanced.advance(third / 7))),
            events
        );
        assert_eq!([sought.game(), advanced.game()], [straight.game(); 2]);
        while advanced.step().is_some() {}
        assert_eq!(advanced.game(), recorder.game(), "stepping ends elsewhere");
    });
}

/// A default game that is ended by the player's actions and the clock is ranked. It is not if it is
/// cut short, helped, or recorded from the middle.
pub fn only_the_players_own_game_is_ranked<S: Subject>() {
    const MOST_STEPS: usize = 20_000;
    let finished = (0..50).find_map(|seed| {
        let mut recorder = Recorder::new(S::new(S::Config::default(), seed).ok()?);
        let mut dice = Stream::new(seed);
        for _ in 0..MOST_STEPS {
            let action = S::likely_action(recorder.game(), &mut dice);
            if action.role() == Role::Player || action.as_tick().is_some() {
                let _refused_or_not = recorder.apply(action);
            }
            if recorder.game().is_over() {
                return Some(recorder).filter(|it| it.replay().actions().count() > 3);
            }
        }
        None
    });
    let recorder = finished.expect("the player's actions end a game");
    let replay = recorder.replay();
    let verdict = replay.check().expect("the replay plays");
    assert_eq!(
        (verdict.outcome, verdict.unranked),
        (recorder.game().outcome(), None)
    );

    let (start, actions) = (replay.start(), Vec::from_iter(replay.actions().cloned()));
    let judge = |start: &S, actions: &[S::Action]| {
        let verdict = Replay::new(start.clone(), actions.to_vec()).check();
        verdict.expect("the replay plays").unranked
    };
    let (early, last) = actions.split_at(actions.len() - 1);
    assert_eq!(judge(start, early), Some(Unranked::Unfinished));
    let helped = [&[S::Action::mark_helped()], &actions[..]].concat();
    assert_eq!(judge(start, &helped), Some(Unranked::Helped));
    let midway = Replay::new(start.clone(), early.to_vec()).play();
    assert_eq!(
        judge(&midway.expect("it plays"), last),
        Some(Unranked::Partial)
    );
}

/// A share code reads back as it was, and deals what the game was dealt. A usual one is short.
pub fn a_share_code_gives_the_same_deal<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        play(&mut game, rolls);
        if let Some(code) = ShareCode::of(&game) {
            let typed = format!(" {}\r\n", code.to_string().to_lowercase());
            assert_eq!(typed.parse().as_ref(), Ok(&code));
            assert_eq!(
                code.deal().ok(),
                Some(game.retry()),
                "{code} deals another game"
            );
        }
    });
    for config in S::default_configs() {
        let mut game = S::new(config, u32::MAX.into()).expect("a default config makes a game");
        let first = game.hint().expect("a fresh game has a hint");
        game.apply(first.into()).expect("a hint can be followed");
        let code = ShareCode::of(&game).expect("a seeded game has a code");
        assert!(code.to_string().len() <= 70, "{code} is long");
    }
}
