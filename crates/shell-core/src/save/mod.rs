//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

mod format_1;
mod format_2;

use parlour_game::format::{self, Version};
use parlour_game::saved_as;
use serde::{Deserializer, de};

use crate::game::{Stage, State};
use crate::view::Scene;
use crate::{Config, Curve, Game, MAX_LEVEL, Phase, Pose, Round, View};

saved_as!(Config, with format_1::Config);
saved_as!(Curve, with format_1::Curve);
saved_as!(
    Game,
    by | game,
    to | save_game(game).serialize(to),
    load_game
);
saved_as!(
    Round,
    format_1::Round,
    save_round,
    |saved: format_1::Round| { Round::new(saved.boxes, saved.start, saved.moves) }
);
saved_as!(View, Scene, |view: &View| view.0.clone(), |scene| {
    check_scene(&scene).map(|()| View(scene))
});

fn save_round(round: &Round) -> format_1::Round {
    format_1::Round {
        boxes: round.boxes,
        start: round.start,
        moves: round.moves.clone(),
    }
}

fn save_game(Game { state, .. }: &Game) -> format_2::Game {
    use format_1::Stage as Saved;
    format_2::Game {
        version: Version,
        state: format_1::State {
            config: state.config,
            seed: state.seed,
            number: state.number,
            round: state.round.clone(),
            stage: match state.stage {
                Stage::Show => Saved::Show,
                Stage::Close => Saved::Close,
                Stage::Beat(first) => Saved::Beat(first),
                Stage::Pick => Saved::Pick,
                Stage::Lift(place) => Saved::Lift(place),
                Stage::Verdict(place) => Saved::Verdict(place),
                Stage::Over(place) => Saved::Over(place),
            },
            millis: state.millis,
            score: state.score,
            streak: state.streak,
            level: state.level,
            lives: state.lives,
        },
        ids: state.ids.clone(),
        elapsed_millis: state.elapsed_millis,
        helped: state.helped,
    }
}

fn load_game<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    use format_1::Stage as Saved;
    let game = format::load::<format_1::Game, format_2::Game, D>(from)?;
    let saved = game.state;
    saved.config.check().map_err(de::Error::custom)?;
    let fresh = State::new(saved.config, saved.seed, saved.round);
    let state = State {
        number: saved.number,
        stage: match saved.stage {
            Saved::Show => Stage::Show,
            Saved::Close => Stage::Close,
            Saved::Beat(first) => Stage::Beat(first),
            Saved::Pick => Stage::Pick,
            Saved::Lift(place) => Stage::Lift(place),
            Saved::Verdict(place) => Stage::Verdict(place),
            Saved::Over(place) => Stage::Over(place),
        },
        millis: saved.millis,
        score: saved.score,
        streak: saved.streak,
        level: saved.level,
        lives: saved.lives,
        ids: if game.ids.is_empty() {
            fresh.ids
        } else {
            game.ids
        },
        elapsed_millis: game.elapsed_millis,
        helped: game.helped,
        ..fresh
    };
    check_state(&state).map_err(de::Error::custom)?;
    Ok(Game::at(state))
}

fn check_state(state: &State) -> Result<(), &'static str> {
    let State { config, round, .. } = state;
    let stage_exists = match state.stage {
        Stage::Beat(first) => round.beat(first).first().is_some_and(|step| !step.together),
        stage => stage.picked().is_none_or(|place| place < config.boxes),
    };
    let lives_fit = match state.stage {
        Stage::Over(_) if state.seed.is_some() && state.lives > 0 => false,
        Stage::Verdict(picked) | Stage::Over(picked) if picked != round.end() => {
            state.lives < config.lives
        }
        _ => (1..=config.lives).contains(&state.lives),
    };
    if round.boxes != config.boxes {
        Err("the round's number of boxes is not the config's")
    } else if !(config.level..=MAX_LEVEL).contains(&state.level) {
        Err("the level is below the config's, or above the highest")
    } else if state.ids.len() != config.boxes.into()
        || !(0..config.boxes).all(|id| state.ids.contains(&id))
    {
        Err("the boxes' ids are not 0, 1, 2 and so on, in some order")
    } else if !stage_exists {
        Err("the stage names a move or a box that the round lacks")
    } else if state.millis >= state.length().unwrap_or(1) {
        Err("the time is past the end of the stage")
    } else if !lives_fit {
        Err("the lives do not agree with the config and the stage")
    } else {
        Ok(())
    }
}

fn check_scene(scene: &Scene) -> Result<(), &'static str> {
    let last = (scene.boxes.len() as i32 - 1) * Pose::PITCH;
    let is_in_range = |pose: &Pose| {
        (0..=last).contains(&pose.x)
            && (-Pose::SWING..=Pose::SWING).contains(&pose.y)
            && (0..=Pose::OPEN).contains(&pose.lid)
    };
    let lid = |place: u8| scene.boxes.get(usize::from(place)).map(|pose| pose.lid);
    let has_picked = matches!(scene.phase, Phase::Reveal | Phase::GameOver);
    if scene.boxes.len() < 2 || !scene.boxes.iter().all(is_in_range) {
        Err("the view has fewer than two boxes, or one that is out of range")
    } else if scene.puppy.is_some_and(|place| lid(place) <= Some(0)) {
        Err("the view's puppy is in no open box")
    } else if scene.picked.map(|place| lid(place).is_some()) != has_picked.then_some(true) {
        Err("the view's pick does not agree with its boxes and its phase")
    } else if scene.status.is_over() != (scene.phase == Phase::GameOver) {
        Err("the view's status does not agree with its phase")
    } else if !(1..=MAX_LEVEL).contains(&scene.level) {
        Err("the view's level does not exist")
    } else {
        Ok(())
    }
}
