//! Replays and share codes that must not be believed.

use mines_core::Pos;
use parlour_game::{
    MAX_REPLAY_BYTES, Recorder, Replay, ReplayError, ShareCode, ShareCodeError, Status, Unranked,
    game_of,
};
use serde_json::json;
use tetromino_core::{Action, Buttons, Config, Game, Goal, Input};

type Mines = mines_core::Game;

fn sprint() -> Game {
    Game::new(Config::guideline().goal(Goal::SPRINT), 1).unwrap()
}

fn a_file() -> Vec<u8> {
    let frames = [Buttons::LEFT, Buttons::NONE, Buttons::HARD_DROP].map(Action::Frame);
    Replay::new(sprint(), frames).to_bytes().unwrap()
}

/// A game of this seed, lost at its second click.
fn lost_mines(seed: u64) -> Recorder<Mines> {
    let mut recorder = Recorder::new(Mines::new(mines_core::Config::expert(), seed).unwrap());
    recorder
        .apply(mines_core::Action::Reveal(Pos::new(3, 4)))
        .unwrap();
    let mine = recorder.game().board().unwrap().mines().next().unwrap();
    recorder.apply(mines_core::Action::Reveal(mine)).unwrap();
    recorder
}

#[test]
fn a_sprint_won_by_placing_is_not_ranked() {
    let mut recorder = Recorder::new(sprint());
    while let Some(placement) = recorder.game().hint() {
        recorder.apply(placement.into()).unwrap();
    }
    let verdict = recorder.replay().check().unwrap();
    assert_eq!(
        (verdict.outcome.status, verdict.outcome.millis),
        (Status::Won, 0)
    );
    assert_eq!(verdict.unranked, Some(Unranked::HostAction(1)));
}

#[test]
fn one_step_or_row_of_garbage_spoils_a_game() {
    let garbage = Action::Garbage {
        lines: 1,
        hole: Some(0),
    };
    for extra in [Action::Step(Input::Left), garbage] {
        let mut recorder = Recorder::new(sprint());
        for action in [
            Action::Frame(Buttons::NONE),
            Action::Frame(Buttons::NONE),
            extra,
        ] {
            recorder.apply(action).unwrap();
        }
        while recorder.apply(Action::Frame(Buttons::SOFT_DROP)).is_ok() {}
        assert_eq!(
            recorder.replay().check().unwrap().unranked,
            Some(Unranked::HostAction(3))
        );
    }
}

#[test]
fn a_deal_that_its_seed_does_not_give_still_plays_but_is_not_ranked() {
    let honest = lost_mines(1).replay();
    assert!(honest.check().unwrap().is_ranked());
    assert_eq!(honest.start().config(), &mines_core::Config::expert());

    let mut forged = json!(honest);
    forged["start"]["seed"] = json!(2);
    let verdict = serde_json::from_value::<Replay<Mines>>(forged)
        .unwrap()
        .check()
        .unwrap();
    assert_eq!(
        (verdict.outcome.status, verdict.unranked),
        (Status::Lost, Some(Unranked::NotFromSeed))
    );
}

#[test]
fn a_daily_word_is_ranked_and_a_chosen_one_is_not() {
    use wordguess_core::{Action, Config, Date, Game};
    let daily = Game::daily(Config::default(), Date::new(2027, 1, 31).unwrap()).unwrap();
    let chosen = Game::from_answer(Config::default(), daily.answer().clone()).unwrap();
    let win = [Action::Guess(daily.answer().to_string())];
    let verdicts = [daily, chosen].map(|game| Replay::new(game, win.clone()).check().unwrap());
    assert_eq!(
        verdicts.map(|it| it.unranked),
        [None, Some(Unranked::NotFromSeed)]
    );
}

#[test]
fn a_refused_action_is_named() {
    let click = mines_core::Action::Reveal(Pos::new(3, 4));
    let replay = Replay::new(lost_mines(1).game().retry(), [click, click]);
    assert_eq!(
        replay.check().unwrap_err().to_string(),
        "action 2, Reveal(Pos { x: 3, y: 4 }), is refused: cell 3,4 is already open"
    );
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    let file = a_file();
    assert_eq!(game_of(&file), Ok("tetromino"));
    for length in 1..file.len() {
        assert_eq!(
            Replay::<Game>::from_bytes(&file[..length]),
            Err(ReplayError::Cut(length))
        );
    }
    for bit in 0..8 * file.len() {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let expected = if bit / 8 < 15 {
            ReplayError::NotAReplay
        } else {
            ReplayError::Damaged
        };
        assert_eq!(
            Replay::<Game>::from_bytes(&damaged),
            Err(expected),
            "bit {bit}"
        );
    }
    assert_eq!(game_of(b""), Err(ReplayError::NotAReplay));
    assert_eq!(
        game_of(&[&file[..], b"\n"].concat()),
        Err(ReplayError::Damaged)
    );
    assert_eq!(
        Replay::<Mines>::from_bytes(&file).unwrap_err().to_string(),
        "the replay is of \"tetromino\", and not of mines"
    );
}

#[test]
fn a_replay_past_a_limit_is_refused() {
    let mut large = a_file();
    large.resize(MAX_REPLAY_BYTES + 1, 0);
    assert_eq!(game_of(&large), Err(ReplayError::TooLarge));

    let mut long = json!(Replay::new(sprint(), [Action::Frame(Buttons::NONE)]));
    long["actions"][0][0] = json!(u32::MAX);
    let error = serde_json::from_value::<Replay<Game>>(long).unwrap_err();
    assert!(error.to_string().contains("too long"), "{error}");

    use mines_core::Action::{Redo, Reveal, Undo};
    let board = mines_core::Board::new(300, 300, [Pos::new(0, 0)]).unwrap();
    let game = Mines::from_board(mines_core::Config::default(), board).unwrap();
    let churn = [Undo, Redo].into_iter().cycle().take(100_000);
    let replay = Replay::new(game, [Reveal(Pos::new(9, 9))].into_iter().chain(churn));
    assert_eq!(replay.check(), Err(ReplayError::TooLong));
}

#[test]
fn a_share_code_carries_the_first_click_and_notices_a_slip() {
    assert_eq!(
        ShareCode::of(&Mines::new(mines_core::Config::expert(), 1).unwrap()),
        None
    );
    let recorder = lost_mines(1);
    let code = ShareCode::of(recorder.game()).unwrap().to_string();
    let read = str::parse::<ShareCode<Mines>>;
    let dealt = read(&code).unwrap().deal().unwrap();
    assert_eq!(
        (dealt.board(), dealt.view().start()),
        (recorder.game().board(), Some(Pos::new(3, 4)))
    );
    assert_eq!(read(&code.replace('0', "o").replace('1', "l")), read(&code));

    for at in "mines-".len()..code.len() {
        let slip = if &code[at..=at] == "7" { "8" } else { "7" };
        let typed = [&code[..at], slip, &code[at + 1..]].concat();
        assert_eq!(read(&typed), Err(ShareCodeError::Mistyped), "{typed}");
        assert_eq!(read(&code[..at]), Err(ShareCodeError::Mistyped));
    }
    assert_eq!(
        code.parse::<ShareCode<Game>>(),
        Err(ShareCodeError::OtherGame("tetromino".into()))
    );
}
