//! The saved forms of a [`Game`] and a [`View`]. Loading checks all that play relies on.

mod config;
mod convert;
mod format_1;
mod format_2;
mod partial;
mod rotation;
mod text;

use parlour_game::format::{self, load_config, save_config};
use parlour_game::saved_as;
use serde::Serializer;
use serde::de::Error;
use serde::ser::SerializeStruct;

use crate::config::levels::LAST_COUNT;
use crate::game::check_position;
use crate::game::frame::Contacts;
use crate::view::Attack;
use crate::{
    Board, ConfigError, FromPositionError, Game, Goal, Levels, MAX_ROWS, MAX_WIDTH, Placement,
    Position, Randomizer, Spin, Status, View,
};

saved_as!(
    Position,
    by |position: &Position, to| {
        save_config::<format_1::Position, _>(&format_2::Position::from(*position), to)
    },
    |from| load_config::<format_1::Position, format_2::Position, _>(from).map(Position::from)
);
saved_as!(
    Game,
    by | game,
    to | format_2::Game::from(game).serialize(to),
    |from| { load_game(format::load::<format_1::Game, _, _>(from)?).map_err(Error::custom) }
);
saved_as!(View, by send_view, |from| {
    load_view(format_2::View::deserialize(from)?).map_err(Error::custom)
});

/// What is wrong with a save or a view. It reaches the caller as the deserializer's message.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Position(#[from] FromPositionError),
    #[error("{0}")]
    Broken(&'static str),
}

pub(crate) fn require(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds {
        Ok(())
    } else {
        Err(Fault::Broken(otherwise))
    }
}

fn load_game(saved: format_2::Game) -> Result<Game, Fault> {
    let mut game = Game::from(saved);
    check_view(&game.view)?;
    check_game(&game)?;
    game.contacts = Contacts::of(&game.view);
    Ok(game)
}

/// JSON also gets what a client in another language would need the rules to work out.
fn send_view<S: Serializer>(view: &View, to: S) -> Result<S::Ok, S::Error> {
    let (saved, is_text) = (format_2::View::from(view), to.is_human_readable());
    let mut fields = to.serialize_struct("View", if is_text { 21 } else { 18 })?;
    macro_rules! send {
        ($($field:ident)+) => {$(fields.serialize_field(stringify!($field), &saved.$field)?;)+};
    }
    send!(config status position paint falling next hold_used garbage);
    fields.serialize_field("score", &Score(saved.score))?;
    send!(level lines pieces frames helped internal_level pieces_left attack faults);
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

fn load_view(saved: format_2::View) -> Result<View, Fault> {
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
    let config = &view.config;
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
        dealer.fits(&config.randomizer),
        "the bag or the history is not one of this randomizer",
    )?;
    let left = origin.queue.len() - usize::from(dealer.given) + view.next.len();
    require(
        view.left.is_none_or(|stated| left == stated.into()),
        "the number of pieces left is not the queue's",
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
        view.left.is_some() == matches!(config.randomizer, Randomizer::Off),
        "the pieces run out, but the randomizer is not off, or the other way round",
    )?;
    require(
        view.next.len() == config.previews.min(view.left.unwrap_or(u8::MAX)).into(),
        "the number of previews is not the config's",
    )?;
    require(
        !view.hold_used || view.hold().is_some(),
        "the hold is used, but empty",
    )?;
    let least = config.internal_level_at(view.lines);
    let most = if config.levels == Levels::Pieces {
        LAST_COUNT
    } else {
        least
    };
    require(
        (least..=most).contains(&view.internal_level)
            && view.level == config.level_of(view.internal_level),
        "the level does not agree with the lines",
    )?;
    let is_sound = |attack: &Attack| attack.lines > 0 && attack.hole() < Some(config.width);
    require(
        view.garbage.iter().all(is_sound),
        "garbage has no rows, or a hole off the board",
    )?;

    let has_reached_goal = match config.goal {
        Goal::Endless => false,
        Goal::Lines(lines) => view.lines >= lines,
        Goal::Frames(frames) => view.frames >= frames,
        // Only the lock that reached it could tell.
        _ => view.status == Status::Won,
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
    let blank = Board::blank(board.width(), board.height());
    let room = if config.late_block_out { &blank } else { board };
    require(room.fits(falling), "the falling piece does not fit")?;
    require(
        falling.spin == Spin::None || config.spins.apply_to(falling.piece),
        "the falling piece has a spin that the rules do not",
    )?;
    require(
        !config.movement.is_straight() || falling.corner().1 >= config.height.into(),
        "a piece that drops straight is falling within the field",
    )
}
