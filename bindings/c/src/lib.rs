//! The C interface, from which cbindgen writes `include/parlour.h`. Built for WebAssembly, it is
//! also what the npm package calls.

mod boundary;
mod memory;

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::time::Duration;

use parlour_bindings::{Error, Session, Status};

use boundary::{ParlourError, ParlourText, slice};

/// A game in play, which records its own replay.
pub struct ParlourGame(Box<dyn Session>);

/// How a game stands.
#[repr(C)]
pub enum ParlourStatus {
    /// The game is NULL.
    NoGame = -1,
    /// It has not begun, or is under way.
    Playing,
    /// The goal was reached.
    Won,
    /// Play has ended short of the goal.
    Lost,
}

const NO_GAME: &str = "the game is NULL";

fn game_from(
    error: ParlourError,
    call: impl FnOnce() -> Result<Box<dyn Session>, Error>,
) -> Option<Box<ParlourGame>> {
    error.guard(call).map(ParlourGame).map(Box::new)
}

fn text_from(error: ParlourError, call: impl FnOnce() -> Result<String, Error>) -> *mut c_char {
    (error.guard(call).as_deref().map(memory::give_text)).unwrap_or_default()
}

fn count_from(error: ParlourError, call: impl FnOnce() -> Result<usize, Error>) -> i32 {
    (error.guard(call)).map_or(-1, |count| count.try_into().unwrap_or(i32::MAX))
}

// SAFETY, of each `no_mangle`: the prefix `parlour_` keeps the name from any other symbol's.

/// The game that a config and a seed give. The config `{}` is the default.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_new(
    name: ParlourText,
    config: ParlourText,
    seed: u64,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    game_from(error, || name.kind()?.deal(config.read("config")?, seed))
}

/// The game in a save.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_load(
    name: ParlourText,
    save: ParlourText,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    game_from(error, || name.kind()?.load(save.read("save")?))
}

/// The game that a share code gives. The code is plain text.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_from_share_code(
    name: ParlourText,
    code: ParlourText,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    game_from(error, || {
        name.kind()?.open_share_code(code.read("share code")?)
    })
}

/// A fresh game on the same deal.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_retry(
    game: Option<&ParlourGame>,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    game_from(error, || Ok(game.ok_or(NO_GAME)?.0.retry()))
}

/// A copy of the game and its replay so far.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_clone(
    game: Option<&ParlourGame>,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    game_from(error, || Ok(game.ok_or(NO_GAME)?.0.copy()))
}

/// Applies an action, and gives the number of its events.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_apply(
    game: Option<&mut ParlourGame>,
    action: ParlourText,
    error: ParlourError,
) -> i32 {
    count_from(error, || {
        game.ok_or(NO_GAME)?.0.apply(action.read("action")?)
    })
}

/// Lets time pass in a game that has no frames, and gives the number of events.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_tick(
    game: Option<&mut ParlourGame>,
    millis: u32,
    error: ParlourError,
) -> i32 {
    count_from(error, || game.ok_or(NO_GAME)?.0.tick(millis))
}

/// Plays one frame with each player's buttons down, and gives the number of events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_frame(
    game: Option<&mut ParlourGame>,
    buttons: *const u16,
    players: usize,
    error: ParlourError,
) -> i32 {
    // SAFETY: by the header's rule, it is NULL or has that many values.
    let buttons = unsafe { slice("buttons", buttons, players) };
    count_from(error, || game.ok_or(NO_GAME)?.0.frame(buttons?))
}

/// The bit of a button, such as "LEFT" or "HARD_DROP".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_button(
    name: ParlourText,
    button: ParlourText,
    error: ParlourError,
) -> i32 {
    count_from(error, || {
        Ok(name.kind()?.button(button.read("button")?)?.into())
    })
}

/// Whether the game is won or lost.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_status(game: Option<&ParlourGame>) -> ParlourStatus {
    match game.map(|game| game.0.status()) {
        None => ParlourStatus::NoGame,
        Some(Status::Playing) => ParlourStatus::Playing,
        Some(Status::Won) => ParlourStatus::Won,
        Some(Status::Lost) => ParlourStatus::Lost,
    }
}

/// A part of the game: "view", "events" (of the latest action), "hint", "hint_action", "hint_text",
/// "outcome", "config", "seed", "checksum", "share_code" or "save". The part "text" is the view as
/// plain text, and not JSON.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_get(
    game: Option<&ParlourGame>,
    part: ParlourText,
    error: ParlourError,
) -> *mut c_char {
    text_from(error, || game.ok_or(NO_GAME)?.0.get(part.read("part")?))
}

/// The view to send to one player of a match, without what the others' previews give away.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_seen_by(
    game: Option<&ParlourGame>,
    player: u8,
    error: ParlourError,
) -> *mut c_char {
    text_from(error, || game.ok_or(NO_GAME)?.0.seen_by(player))
}

/// The board, puzzle, deal, round or word that a config and a seed give, without a game.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_generate(
    name: ParlourText,
    config: ParlourText,
    seed: u64,
    error: ParlourError,
) -> *mut c_char {
    text_from(error, || {
        name.kind()?.generate(config.read("config")?, seed)
    })
}

/// A config that has a name, such as "expert" or "classic".
#[unsafe(no_mangle)]
pub extern "C" fn parlour_preset(
    name: ParlourText,
    preset: ParlourText,
    error: ParlourError,
) -> *mut c_char {
    text_from(error, || name.kind()?.preset(preset.read("preset")?))
}

/// Whose action it is: "player", "host" or "help". A server takes only the first from a client.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_role(
    name: ParlourText,
    action: ParlourText,
    error: ParlourError,
) -> *mut c_char {
    text_from(error, || name.kind()?.role(action.read("action")?))
}

/// The game's replay so far, as the `length` bytes of a file.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_replay(
    game: Option<&ParlourGame>,
    length: Option<&mut MaybeUninit<usize>>,
    error: ParlourError,
) -> *mut u8 {
    let replay = error.guard(|| {
        let file = game.ok_or(NO_GAME)?.0.replay()?;
        length
            .ok_or("the pointer to the length is NULL")?
            .write(file.len());
        Ok(memory::give(&file))
    });
    replay.unwrap_or_default()
}

/// The game at the end of a replay, which goes on recording it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_resume(
    name: ParlourText,
    replay: *const u8,
    length: usize,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    // SAFETY: by the header's rule, it is NULL or has that many bytes.
    let replay = unsafe { slice("replay", replay, length) };
    game_from(error, || name.kind()?.resume(replay?))
}

/// The game at a moment of a replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_seek(
    name: ParlourText,
    replay: *const u8,
    length: usize,
    millis: u64,
    error: ParlourError,
) -> Option<Box<ParlourGame>> {
    // SAFETY: by the header's rule, it is NULL or has that many bytes.
    let replay = unsafe { slice("replay", replay, length) };
    game_from(error, || {
        name.kind()?.seek(replay?, Duration::from_millis(millis))
    })
}

/// Plays a replay by the rules, and gives its `verdict` and its `duration_millis`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_check(
    name: ParlourText,
    replay: *const u8,
    length: usize,
    error: ParlourError,
) -> *mut c_char {
    // SAFETY: by the header's rule, it is NULL or has that many bytes.
    let replay = unsafe { slice("replay", replay, length) };
    text_from(error, || name.kind()?.check(replay?))
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_game_free(game: Option<Box<ParlourGame>>) {
    drop(game);
}

/// Frees a text, a replay or an error's message. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_free(block: *mut c_void) {
    if !block.is_null() {
        // SAFETY: by the header's rule, we gave it out and it is freed only once.
        unsafe { memory::free(block.cast()) };
    }
}

/// Room for JavaScript's arguments, which must lie in the module's own memory.
///
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_allocate(length: usize) -> *mut u8 {
    memory::allocate(length)
}
