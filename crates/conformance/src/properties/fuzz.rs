//! The properties that the fuzz targets check of any bytes.

use super::format::{Format, check_round_trips};
use super::saving::check_state;
use super::script::{apply, play_in_step};
use crate::Subject;

/// An action stream is cut off here, to keep each run short.
const MOST_ACTIONS: usize = 300;

/// Bytes that load as a game, in either format, give one that round-trips and plays on as its copy
/// does. Bytes that load as a view give one that round-trips.
///
/// `is_quick` tells whether playing on takes no long search.
pub fn check_save<S: Subject>(bytes: &[u8], is_quick: impl Fn(&S) -> bool) {
    for format in Format::ALL {
        if let Ok(view) = format.read::<S::View>(bytes) {
            check_round_trips(&view);
        }
        if let Ok(mut game) = format.read::<S>(bytes) {
            check_state(&game);
            if is_quick(&game) {
                let rolls: Vec<u64> = (bytes.len() as u64..).take(8).collect();
                play_in_step(&mut format.round_trip(&game), &mut game, &rolls);
                check_state(&game);
            }
        }
    }
}

/// Reads a config, a seed and actions from postcard. A refused action changes nothing, and the
/// game that they lead to passes every check of loading.
///
/// `tame` cuts a config down to one that is quick to deal.
pub fn check_actions<S: Subject>(bytes: &[u8], tame: impl Fn(S::Config) -> S::Config) {
    let Ok(((config, seed), mut rest)) = postcard::take_from_bytes(bytes) else {
        return;
    };
    let Ok(mut game) = S::new(tame(config), seed) else {
        return;
    };
    for _ in 0..MOST_ACTIONS {
        let Ok((action, after)) = postcard::take_from_bytes(rest) else {
            break;
        };
        let before = game.clone();
        match apply(&mut game, &action) {
            Ok(events) => drop(Format::Postcard.round_trip(&events)),
            Err(_) => assert_eq!(game, before, "the refused {action:?} changed the game"),
        }
        rest = after;
    }
    check_state(&game);
}
