//! Our own games keep their figures as EVF.

use mines_core::{Action, Click, Config, Game, Pos};
use mines_video::{Video, WriteError};
use parlour_game::{Recorder, Replay};
use parlour_seed::Stream;

#[test]
fn a_random_game_comes_back_with_the_same_statistics() {
    for seed in 0..200 {
        let config = Config::custom(7, 5, 5).question_marks(seed % 2 == 0);
        let mut recorder = Recorder::new(Game::new(config.start(Pos::new(1, 1)), seed).unwrap());
        let mut dice = Stream::new(seed);
        for _ in 0..seed {
            let pos = Pos::new(dice.below(7) as u16, dice.below(5) as u16);
            let millis = dice.below(200_000) >> dice.below(18);
            let actions = [
                Action::Reveal(Pos::new(1, 1)),
                Action::Reveal(pos),
                Action::Chord(pos),
                Action::CycleMark(pos),
                Action::Flag(pos),
                Action::Question(pos),
                Action::Unmark(pos),
                Action::Tick { millis },
                Action::WastedClick(Click::Left),
                Action::WastedClick(Click::Right),
                Action::WastedClick(Click::Chord),
            ];
            let _refused_or_not = recorder.apply(*dice.choose(&actions).unwrap());
        }
        let file = Video::from_replay(&recorder.replay()).unwrap().to_evf();
        let video = Video::read(&file).unwrap();
        assert_eq!(
            crate::statistics(video.replay()),
            crate::statistics(&recorder.replay())
        );
        assert_eq!(
            video.replay().play().unwrap().status(),
            recorder.game().status()
        );
    }
}

#[test]
fn what_a_video_cannot_hold_is_refused() {
    let refusal = |config, actions: &[Action]| {
        let replay = Replay::new(Game::new(config, 1).unwrap(), actions.iter().copied());
        Video::from_replay(&replay).unwrap_err()
    };
    let (config, reveal) = (Config::expert(), Action::Reveal(Pos::new(0, 0)));
    let (age, width, height) = (Action::Tick { millis: u32::MAX }, 256, 16);
    assert_eq!(refusal(config, &[]), WriteError::NoBoard);
    assert_eq!(refusal(config, &[reveal, Action::Undo]), WriteError::Undo);
    assert_eq!(refusal(config, &[reveal, age, age]), WriteError::TooLong);
    assert_eq!(
        refusal(config.width(width), &[reveal]),
        WriteError::TooLarge { width, height }
    );

    let mut game = Game::new(config, 1).unwrap();
    game.apply(reveal).unwrap();
    assert_eq!(
        Video::from_replay(&Replay::new(game, [])),
        Err(WriteError::Partial)
    );
}
