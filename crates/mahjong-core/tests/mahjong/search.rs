//! Searches that are spread over frames.

use std::fmt::Debug;
use std::task::Poll;

use crate::naive;
use mahjong_core::{Action, Config, Deal, Difficulty, Game, Layout, Search, Slot, Verdict};

/// The search pauses at least so often, and gives the same result in short or long steps.
fn check<T: Clone + Debug + PartialEq>(start: impl Fn() -> Search<T>, pauses: usize, result: T) {
    let mut search = start();
    let paused = (0..).take_while(|_| search.advance(1).is_pending()).count();
    assert!(paused >= pauses, "{paused}");
    assert_eq!(search.advance(1), Poll::Ready(result.clone()));
    assert_eq!(start().advance(u32::MAX), Poll::Ready(result));
}

fn config(slots: impl IntoIterator<Item = Slot>) -> Config {
    Config::custom(Layout::new("", slots).unwrap())
}

#[test]
fn a_hard_deal_and_its_rating_are_spread() {
    let config = Config::turtle().difficulty(Difficulty::Hard);
    let deal = Deal::generate(&config, 1);
    check(|| Search::deal(&config, 1), 20, deal.clone());
    let game = Game::new(config.clone(), 1);
    check(|| Search::new_game(config.clone(), 1), 20, game);
    let deal = deal.unwrap();
    check(|| Search::rate(deal.position()), 20, deal.rate());
}

#[test]
fn a_long_solve_is_spread_and_ends_with_its_effort() {
    let config = config(naive::block(128, 8, 1));
    let deal = Deal::generate(&config, 0).unwrap();
    let game = Game::from_tiles(config, deal.tiles()).unwrap();
    assert!(game.solve().solution().is_some());
    check(|| Search::solve(&game), 10, game.solve());
    check(|| Search::hint(&game), 10, game.hint());
    check(|| Search::way_back(&game), 10, Ok(0));
    let starved = || Search::solve_position(game.position(), 50_000);
    check(starved, 2, Verdict::Unknown);
}

#[test]
fn a_shuffle_of_an_awkward_shape_is_spread() {
    let tower = (0..100).map(|z| Slot::new(8, 0, z));
    let game = Game::new(config(tower.chain(naive::block(1, 100, 1))), 0).unwrap();
    let shuffle = game.plan_shuffle(3);
    assert!(matches!(shuffle, Ok(Action::Shuffle(_))));
    check(|| Search::plan_shuffle(&game, 3), 3, shuffle);
}
