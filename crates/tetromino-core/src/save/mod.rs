//! The saved forms of a [`Game`] and a [`View`]. Loading checks all that play relies on.

mod convert;
mod format_1;
mod rotation;
mod text;

use parlour_game::saved_as;
use serde::Serializer;
use serde::ser::SerializeStruct;

use crate::game::check_position;
use crate::game::frame::Contacts;
use crate::view::Attack;
use crate::{
    Config, ConfigError, FromPositionError, Game, Goal, MAX_ROWS, MAX_WIDTH, Movement, Placement,
    Position, Randomizer, Spin, Status, View,
};

saved_as!(Config, with format_1::Config);
saved_as!(Position, with format_1::Position);
saved_as!(Game, format_1::Game, format_1::Game::from, load_game);
saved_as!(View, by send_view, |from| {
    load_view(format_1::View::deserialize(from)?).map_err(serde::de::Error::custom)
});

/// What is wrong with a save or a view. It reaches the caller as the deserializer's message.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Position(#[from] FromPositionError),
    #[error("{0}")]
    Broken(&'static str),
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds {
        Ok(())
    } else {
        Err(Fault::Broken(otherwise))
    }
}

fn load_game(saved: format_1::Game) -> Result<Game, Fault> {
    let mut game = Game::from(saved);
    check_view(&game.view)?;
    check_game(&game)?;
    game.contacts = Contacts::of(&game.view);
    Ok(game)
}

/// JSON also gets what a client in another language would need the rules to work out.
fn send_view<S: Serializer>(view: &View, to: S) -> Result<S::Ok, S::Error> {
    let (saved, is_text) = (format_1::View::from(view), to.is_human_readable());
    let mut fields = to.serialize_struct("View", if is_text { 17 } else { 14 })?;
    macro_rules! send {
        ($($field:ident)+) => {$(fields.serialize_field(stringify!($field), &saved.$field)?;)+};
    }
    send!(config status position paint falling next hold_used garbage);
    fields.serialize_field("score", &Score(saved.score))?;
    send!(level lines pieces frames helped);
    if is_text {
        fields.serialize_field("falling_cells", &view.falling.map(Placement::cells))?;
        fields.serialize_field("ghost", &view.ghost())?;
        fields.serialize_field("ghost_cells", &view.ghost().map(Placement::cells))?;
    }
    fields.end()
}

#[derive(serde::Serialize)]
#[serde(transparent)]
struct Score(#[serde(with = "parlour_seed::portable")] u64);

fn load_view(saved: format_1::View) -> Result<View, Fault> {
    let view = saved.into();
    check_view(&view).map(|()| view)
}

fn check_game(game: &Game) -> Result<(), Fault> {
    let Game {
        origin,
        view,
        dealer,
        hole_picker,
        ..
    } = game;
    let (config, bag) = (&view.config, &dealer.bag);
    check_position(config, &origin.position)?;
    require(
        origin.position.board.height() == config.rows(),
        "the first board's height is not the config's",
    )?;
    require(
        usize::from(dealer.given) <= origin.queue.len(),
        "more of the queue is dealt than it has",
    )?;
    require(
        bag.is_empty() || config.randomizer == Randomizer::SevenBag,
        "there is a bag, but the rules have none",
    )?;
    require(
        (0..bag.len()).all(|index| !bag[..index].contains(&bag[index])),
        "the bag has a piece twice",
    )?;
    require(
        hole_picker.column < Some(config.width),
        "the garbage's hole is off the board",
    )
}

fn check_view(view: &View) -> Result<(), Fault> {
    let (config, board) = (&view.config, view.board());
    config.check()?;
    require(
        (board.width(), board.height()) == (config.width, config.rows()),
        "the board's size is not the config's",
    )?;
    let mut cells = (0..MAX_ROWS).flat_map(|y| (0..MAX_WIDTH).map(move |x| (x, y)));
    let is_stray = |(x, y): (u8, u8)| {
        let is_filled = board.rows()[usize::from(y)] >> x & 1 == 1;
        !is_filled && view.paint.get(x.into(), y.into()).is_some()
    };
    require(!cells.any(is_stray), "an empty cell is painted")?;
    require(
        view.next.len() == config.previews.into(),
        "the number of previews is not the config's",
    )?;
    require(
        !view.hold_used || view.hold().is_some(),
        "the hold is used, but empty",
    )?;
    require(
        view.level == config.level_after(view.lines),
        "the level does not agree with the lines",
    )?;
    let is_sound = |attack: &Attack| attack.lines > 0 && attack.hole < Some(config.width);
    require(
        view.garbage.iter().all(is_sound),
        "garbage has no rows, or a hole off the board",
    )?;

    let has_reached_goal = match config.goal {
        Goal::Endless => false,
        Goal::Lines(lines) => view.lines >= lines,
        Goal::Frames(frames) => view.frames >= frames,
    };
    if !matches!(view.status, Status::Lost(_)) {
        check_position(config, &view.position)?;
        require(
            has_reached_goal == (view.status == Status::Won),
            "the status does not agree with the goal",
        )?;
    }
    let Some(falling) = view.falling else {
        return Ok(());
    };
    require(
        !view.status.is_over(),
        "the game is over, but a piece is falling",
    )?;
    require(board.fits(falling), "the falling piece does not fit")?;
    require(
        falling.spin == Spin::None || config.spins.apply_to(falling.piece),
        "the falling piece has a spin that the rules do not",
    )?;
    require(
        config.movement != Movement::Straight || falling.corner().1 >= config.height.into(),
        "a piece that drops straight is falling within the field",
    )
}
