//! The rules, the view, and the help that stands on the solver.

use crate::naive;
use mahjong_core::{
    Action, ActionError, Config, Cover, Difficulty, Event, Face, FromTilesError, Game, Layout,
    LayoutError, Outlook, Pair, ShuffleError, Slot, Status, Suit, Tile, TileSet, TileView, Verdict,
    WayBackError,
};
use parlour_seed::Stream;
use proptest::prelude::*;

fn dots(rank: u8) -> Face {
    Face::new(Suit::Dots, rank).unwrap()
}

fn laid(slots: impl IntoIterator<Item = Slot>, faces: &[Face]) -> Result<Game, FromTilesError> {
    let tiles = slots
        .into_iter()
        .zip(faces)
        .map(|(slot, &face)| Tile { slot, face });
    Game::from_tiles(Config::default(), &tiles.collect::<Vec<_>>())
}

fn row(faces: &[Face]) -> Game {
    laid(naive::block(faces.len() as u16, 1, 1), faces).unwrap()
}

fn careless_move(game: &mut Game, dice: &mut Stream) -> Option<Vec<Event>> {
    let pair = *dice.choose(&game.view().moves().collect::<Vec<_>>())?;
    Some(game.apply(Action::Remove(pair)).unwrap())
}

fn stuck_turtle(seed: u64) -> Option<Game> {
    let (mut game, mut dice) = (
        Game::new(Config::turtle(), seed).unwrap(),
        Stream::new(seed),
    );
    while careless_move(&mut game, &mut dice).is_some() {}
    (game.status() == Status::Stuck).then_some(game)
}

fn win_by_hints(game: &mut Game) {
    while let Some(hint) = game.hint() {
        assert_eq!(hint.outlook, Outlook::Winnable);
        game.apply(Action::Remove(hint.pair)).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_refused_pair_says_why() {
    let mut game = row(&[1, 2, 1, 2].map(dots));
    let mut refusal = |a, b| game.apply(Action::Remove(Pair(a, b))).unwrap_err();
    assert_eq!(refusal(0, 0), ActionError::SameTile(0));
    assert_eq!(refusal(0, 3), ActionError::DifferentFaces(dots(1), dots(2)));
    assert_eq!(refusal(0, 2), ActionError::Blocked(2));
    assert_eq!(
        refusal(0, 1),
        ActionError::Blocked(1),
        "a blocked face is not told"
    );
    assert_eq!(refusal(0, 4), ActionError::NoSuchTile(4));
}

#[test]
fn flowers_match_flowers_and_seasons_seasons() {
    let faces = [
        (Suit::Flower, 1),
        (Suit::Season, 1),
        (Suit::Season, 4),
        (Suit::Flower, 2),
    ];
    let mut game = row(&faces.map(|(suit, rank)| Face::new(suit, rank).unwrap()));
    game.apply(Action::Remove(Pair(0, 3))).unwrap();
    let events = game.apply(Action::Remove(Pair(2, 1))).unwrap();
    assert!(matches!(
        events[..],
        [Event::Removed(_), Event::Removed(_), Event::Won]
    ));
    assert_eq!(game.undo().unwrap().last(), Some(&Event::Resumed));
}

#[test]
fn the_clock_stops_when_no_move_is_left() {
    let mut game = row(&[3, 1, 2, 1, 2, 3].map(dots));
    game.apply(Action::Tick { millis: 5 }).unwrap();
    let events = game.apply(Action::Remove(Pair(0, 5))).unwrap();
    assert_eq!(events.last(), Some(&Event::Stuck));
    game.apply(Action::Tick { millis: 7 }).unwrap();
    assert_eq!((game.view().elapsed_millis(), game.hint()), (5, None));
}

#[test]
fn tiles_that_cannot_be_played_are_refused() {
    let unpaired = laid(naive::block(2, 1, 1), &[dots(1), dots(2)]);
    assert_eq!(unpaired, Err(FromTilesError::Unpaired(dots(1))));
    let slots = [Slot::new(1, 0, 0), Slot::new(0, 1, 0)];
    let overlap = LayoutError::Overlap(slots[0], slots[1]);
    assert_eq!(laid(slots, &[dots(1); 2]), Err(overlap.into()));
}

fn check_view(tiles: &[TileView], cover: Cover) {
    let slots = tiles.iter().map(|tile| tile.slot);
    for (index, tile) in tiles.iter().enumerate() {
        let Slot { x, y, z } = tile.slot;
        assert_eq!(tile.free, naive::is_free(tile.slot, slots.clone(), cover));
        let is_hidden = |(x, y): (u16, u16)| {
            let mut over = slots
                .clone()
                .filter(|&it| naive::covers(it, tile.slot, cover));
            over.any(|it| (it.x..it.x + 2).contains(&x) && (it.y..it.y + 2).contains(&y))
        };
        let quarters = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        assert_eq!(tile.face.is_none(), quarters.into_iter().all(is_hidden));
        for later in tiles[index + 1..].iter().map(|tile| tile.slot) {
            let is_left = later.x + 2 == x && later.y.abs_diff(y) < 2;
            let is_up = later.y + 2 == y && later.x.abs_diff(x) < 2;
            assert!(
                later.z > z || (later.z == z && !is_left && !is_up),
                "drawing order"
            );
        }
    }
}

proptest! {
    #[test]
    fn the_view_and_the_events_follow_the_rules(
        slots in naive::heaps(60),
        cover in naive::any_cover(),
        seed: u64,
    ) {
        let config = Config::custom(Layout::new("", slots).unwrap()).cover(cover);
        let Ok(mut game) = Game::new(config, seed) else { return Ok(()) };
        let (mut mirror, mut dice) = (game.view().tiles().to_vec(), Stream::new(seed));
        for _ in 0..40 {
            let events = match dice.below(8) {
                0 => game.undo().ok(),
                1 => game.redo().ok(),
                2 => game.shuffle(seed).ok(),
                _ => careless_move(&mut game, &mut dice),
            };
            for event in events.unwrap_or_default() {
                if let Event::Removed(tile) | Event::Changed(tile) = event {
                    mirror.retain(|other| other.id != tile.id);
                }
                if let Event::Restored(tile) | Event::Changed(tile) = event {
                    mirror.push(tile);
                }
            }
            let view = game.view();
            check_view(view.tiles(), cover);
            prop_assert_eq!(view.moves().count() as u32, view.moves_open());
            prop_assert_eq!(mirror.len(), view.tiles().len());
            prop_assert!(mirror.iter().all(|&tile| view.tile(tile.id) == Some(tile)));
        }
    }
}

#[test]
fn hints_win_on_every_layout() {
    for layout in Layout::built_in() {
        for seed in 0..3 {
            let config = Config::custom(layout.clone()).difficulty(Difficulty::Hard);
            let mut game = Game::new(config, seed).unwrap();
            careless_move(&mut game, &mut Stream::new(seed));
            game.undo_to_winnable().unwrap();
            win_by_hints(&mut game);
        }
    }
}

#[test]
fn hints_win_from_a_large_deal_without_a_search() {
    let long_rows = Layout::new("", naive::block(128, 8, 1)).unwrap();
    let config = Config::custom(long_rows).effort(1);
    win_by_hints(&mut Game::new(config.clone(), 0).unwrap());
    let easy = config
        .tile_set(TileSet::ThreeSuits)
        .difficulty(Difficulty::Easy);
    assert!(Game::new(easy, 0).unwrap().solve().solution().is_some());
}

#[test]
fn a_hint_says_when_it_is_unproven_or_too_late() {
    let starved = Game::new(Config::turtle().effort(10), 1).unwrap();
    assert_eq!(starved.hint().unwrap().outlook, Outlook::Unproven);
    assert_eq!(starved.way_back(), Err(WayBackError::OutOfEffort));
    let lost = row(&[3, 1, 2, 1, 2, 3].map(dots));
    assert_eq!(lost.hint().unwrap().outlook, Outlook::Lost);
    assert_eq!(lost.way_back(), Err(WayBackError::NoneWinnable));
}

#[test]
fn the_way_back_ends_at_the_last_winnable_position() {
    let stuck: Vec<Game> = (0..30).filter_map(stuck_turtle).collect();
    assert!(stuck.len() > 10);
    for mut game in stuck {
        game.undo_to_winnable().unwrap();
        assert_eq!(game.way_back(), Ok(0));
        win_by_hints(&mut game.clone());
        game.redo().unwrap();
        assert_eq!(game.solve(), Verdict::Unsolvable);
    }
}

#[test]
fn a_shuffle_keeps_the_places_can_be_won_and_can_be_undone() {
    let mut shuffled = 0;
    for mut game in (0..40).filter_map(stuck_turtle) {
        let before = game.view().tiles().to_vec();
        let Ok(events) = game.shuffle(9) else {
            let blank: Vec<_> = before.iter().map(|tile| (tile.slot, 0)).collect();
            assert!(!naive::can_win(&blank, Cover::NextLayer));
            continue;
        };
        shuffled += 1;
        assert_eq!(
            (events[0], events.last()),
            (Event::Shuffled, Some(&Event::Resumed))
        );
        let place = |tile: &TileView| (tile.id, tile.slot);
        assert!(
            game.view()
                .tiles()
                .iter()
                .map(place)
                .eq(before.iter().map(place))
        );
        assert!(game.view().is_helped());
        win_by_hints(&mut game.clone());
        game.undo().unwrap();
        assert_eq!(game.view().tiles(), before);
    }
    assert!(shuffled > 5);
}

#[test]
fn no_shuffle_helps_two_tiles_in_a_stack() {
    let slots = naive::block(1, 3, 1).chain([Slot::new(0, 0, 1)]);
    let mut game = laid(slots, &[dots(1); 4]).unwrap();
    game.apply(Action::Remove(Pair(1, 2))).unwrap();
    assert_eq!(game.shuffle(0), Err(ShuffleError::CannotHelp));
    game.undo_to_winnable().unwrap();
    win_by_hints(&mut game);
    assert_eq!(game.shuffle(0), Err(ShuffleError::NoTiles));
}

#[test]
fn a_shuffle_cannot_bring_other_faces() {
    let mut game = row(&[1, 2, 1, 2].map(dots));
    for faces in [vec![dots(1); 4], vec![dots(1), dots(2)]] {
        assert_eq!(
            game.apply(Action::Shuffle(faces)),
            Err(ActionError::NotAShuffle)
        );
    }
}

#[test]
fn a_retry_is_the_deal_before_any_shuffle() {
    let fresh = Game::new(Config::turtle().history(0), 3).unwrap();
    let mut game = fresh.clone();
    game.shuffle(1).unwrap();
    assert_eq!(game.retry(), fresh);
}

#[test]
fn a_views_hint_is_proved_once_every_face_is_seen() {
    let mut game = Game::new(Config::turtle(), 3).unwrap();
    let mut outlooks = Vec::new();
    while let Some(hint) = game.hint() {
        let is_hidden = game.view().tiles().iter().any(|tile| tile.face.is_none());
        outlooks.push((is_hidden, game.view().hint().unwrap().outlook));
        game.apply(hint.into()).unwrap();
    }
    outlooks.dedup();
    assert_eq!(
        outlooks,
        [(true, Outlook::Unproven), (false, Outlook::Winnable)]
    );
}
