//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

use arrayvec::ArrayVec;
use parlour_seed::Version;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{Stage, State};
use crate::view::Scene;
use crate::{Game, MAX_LEVEL, MAX_MOVES, Move, Phase, Pose, Round, View};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct SavedGame<S> {
    version: Version<1>,
    state: S,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Round")]
struct SavedRound<M> {
    boxes: u8,
    start: u8,
    moves: M,
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedRound {
            boxes: self.boxes,
            start: self.start,
            moves: &self.moves,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedRound::<ArrayVec<Move, MAX_MOVES>>::deserialize(deserializer)?;
        Self::new(saved.boxes, saved.start, saved.moves).map_err(de::Error::custom)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version,
            state: &self.state,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = SavedGame::<State>::deserialize(deserializer)?.state;
        state.config.check().map_err(de::Error::custom)?;
        check_state(&state).map_err(de::Error::custom)?;
        Ok(Self::at(state))
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let scene = Scene::deserialize(deserializer)?;
        check_scene(&scene).map_err(de::Error::custom)?;
        Ok(Self(scene))
    }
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
