//! The course of a round, as stages of known length.
//!
//! All that is seen follows from the stage and the time within it, so it cannot matter how time
//! was cut into ticks.

use arrayvec::ArrayVec;
use parlour_game::add_millis;
use parlour_seed::Stream;

use crate::generate::deal;
use crate::motion::opening;
use crate::view::Scene;
use crate::{
    ActionError, Config, Event, Events, MAX_BOXES, MAX_LEVEL, Phase, Pose, Round, Status, View,
};

const SHOW_MILLIS: u32 = 1100;
const LID_MILLIS: u32 = 450;
/// How long the shut boxes wait before they move.
const POISE_MILLIS: u32 = 250;
/// How long the outcome is shown, while the other lids open and after.
const VERDICT_MILLIS: u32 = 1400;

const POINTS_A_LEVEL: u32 = 100;
const POINTS_A_STREAK: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    Show,
    Close,
    /// The moves that begin together at this index.
    Beat(u8),
    Pick,
    /// The lid in this place opens. The stages after it keep the place.
    Lift(u8),
    Verdict(u8),
    Over(u8),
}

impl Stage {
    fn phase(self) -> Phase {
        match self {
            Self::Show => Phase::Show,
            Self::Close => Phase::Close,
            Self::Beat(_) => Phase::Shuffle,
            Self::Pick => Phase::Pick,
            Self::Lift(_) | Self::Verdict(_) => Phase::Reveal,
            Self::Over(_) => Phase::GameOver,
        }
    }

    pub fn picked(self) -> Option<u8> {
        match self {
            Self::Lift(place) | Self::Verdict(place) | Self::Over(place) => Some(place),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub config: Config,
    pub seed: Option<u64>,
    /// Which round this is, from 1. It is also the lane of the seed that dealt it.
    pub number: u32,
    pub round: Round,
    pub stage: Stage,
    /// The time within the stage.
    pub millis: u32,
    pub score: u32,
    pub streak: u32,
    pub level: u16,
    pub lives: u8,
    /// The id of the box in each place.
    pub ids: ArrayVec<u8, { MAX_BOXES as usize }>,
    pub elapsed_millis: u64,
    pub helped: bool,
}

impl State {
    pub fn new(config: Config, seed: Option<u64>, round: Round) -> Self {
        Self {
            config,
            seed,
            number: 1,
            round,
            stage: Stage::Show,
            millis: 0,
            score: 0,
            streak: 0,
            level: config.level,
            lives: config.lives,
            ids: (0..config.boxes).collect(),
            elapsed_millis: 0,
            helped: false,
        }
    }

    /// How long the stage takes, unless it waits.
    pub fn length(&self) -> Option<u32> {
        match self.stage {
            Stage::Show => Some(SHOW_MILLIS),
            Stage::Close => Some(LID_MILLIS + POISE_MILLIS),
            Stage::Beat(first) => {
                let legs = self
                    .round
                    .beat(first)
                    .iter()
                    .map(|step| step.legs())
                    .max()?;
                Some(self.config.level(self.level).swap_millis() * u32::from(legs) / 2)
            }
            Stage::Lift(_) => Some(LID_MILLIS),
            Stage::Verdict(_) => Some(VERDICT_MILLIS),
            Stage::Pick | Stage::Over(_) => None,
        }
    }

    pub fn tick(&mut self, mut millis: u32, events: &mut Events) {
        while self.status() == Status::Playing {
            let left = self.length().map(|length| length - self.millis);
            let passed = left.map_or(millis, |left| left.min(millis));
            self.elapsed_millis = add_millis(self.elapsed_millis, passed);
            match left {
                None => return,
                Some(left) if passed < left => return self.millis += passed,
                Some(_) => millis -= passed,
            }
            let next = self.finish_stage(events);
            self.enter(next, events);
        }
    }

    fn status(&self) -> Status {
        match self.stage {
            Stage::Over(picked) if picked == self.round.end() => Status::Won,
            Stage::Over(_) => Status::Lost,
            _ => Status::Playing,
        }
    }

    pub fn pick(&mut self, place: u8, events: &mut Events) -> Result<(), ActionError> {
        let boxes = self.config.boxes;
        match self.stage {
            Stage::Over(_) => Err(ActionError::GameOver),
            _ if place >= boxes => Err(ActionError::NoSuchBox { place, boxes }),
            Stage::Pick => {
                self.enter(Stage::Lift(place), events);
                Ok(())
            }
            stage => Err(ActionError::WrongTime(stage.phase())),
        }
    }

    fn enter(&mut self, stage: Stage, events: &mut Events) {
        if stage.phase() != self.stage.phase() {
            events.push(Event::Began(stage.phase()));
        }
        (self.stage, self.millis) = (stage, 0);
        match self.status() {
            Status::Playing => {}
            Status::Won => events.push(Event::Won),
            Status::Lost => events.push(Event::Lost),
        }
    }

    /// Does what the end of the stage brings about, and gives the next one.
    fn finish_stage(&mut self, events: &mut Events) -> Stage {
        match self.stage {
            Stage::Show => Stage::Close,
            Stage::Close => self.beat_from(0),
            Stage::Beat(first) => {
                let beat = self.round.beat(first);
                for step in beat {
                    if step.feint {
                        events.push(Event::Feinted(step.swap));
                    } else {
                        self.ids.swap(step.swap.a.into(), step.swap.b.into());
                        events.push(Event::Swapped(step.swap));
                    }
                }
                self.beat_from(first + beat.len() as u8)
            }
            Stage::Lift(place) => {
                events.push(self.judge(place));
                Stage::Verdict(place)
            }
            Stage::Verdict(place) => match self.seed {
                Some(seed) if self.lives > 0 => self.next_round(seed, place),
                _ => Stage::Over(place),
            },
            waiting @ (Stage::Pick | Stage::Over(_)) => waiting,
        }
    }

    fn beat_from(&self, first: u8) -> Stage {
        match self.round.beat(first) {
            [] => Stage::Pick,
            _ => Stage::Beat(first),
        }
    }

    fn judge(&mut self, place: u8) -> Event {
        if place != self.round.end() {
            (self.lives, self.streak) = (self.lives - 1, 0);
            return Event::Missed;
        }
        let bonus = self.streak.saturating_mul(POINTS_A_STREAK);
        let points = bonus.saturating_add(u32::from(self.level) * POINTS_A_LEVEL);
        self.score = self.score.saturating_add(points);
        self.streak = self.streak.saturating_add(1);
        Event::Found { points }
    }

    /// The puppy stays where it was found, so it never jumps.
    fn next_round(&mut self, seed: u64, picked: u8) -> Stage {
        let start = self.round.end();
        self.level = MAX_LEVEL.min(self.level + u16::from(picked == start));
        self.number = self.number.wrapping_add(1);
        let stream = &mut Stream::lane(seed, self.number);
        self.round = deal(&self.config.level(self.level), start, stream);
        Stage::Show
    }

    fn lid(&self, place: u8) -> i32 {
        let swung = opening(self.millis, LID_MILLIS);
        match self.stage {
            Stage::Show | Stage::Over(_) => Pose::OPEN,
            Stage::Close => Pose::OPEN - swung,
            Stage::Lift(picked) if picked == place => swung,
            Stage::Verdict(picked) if picked == place => Pose::OPEN,
            Stage::Verdict(_) => swung,
            Stage::Beat(_) | Stage::Pick | Stage::Lift(_) => 0,
        }
    }

    pub fn view(&self) -> View {
        let puppy = match self.stage {
            Stage::Show | Stage::Close => self.round.start(),
            _ => self.round.end(),
        };
        let resting = |(place, &id)| Pose::resting(id, place, self.lid(place));
        let mut scene = Scene {
            status: self.status(),
            phase: self.stage.phase(),
            boxes: (0..).zip(&self.ids).map(resting).collect(),
            puppy: (self.lid(puppy) > 0).then_some(puppy),
            picked: self.stage.picked(),
            score: self.score,
            streak: self.streak,
            level: self.level,
            lives: self.lives,
            elapsed_millis: self.elapsed_millis,
            helped: self.helped,
        };
        if let (Stage::Beat(first), Some(length)) = (self.stage, self.length()) {
            for step in self.round.beat(first) {
                step.displace(&mut scene.boxes, self.millis, length);
            }
        }
        View(scene)
    }
}
