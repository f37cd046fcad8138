//! Mahjong solitaire keeps the properties of every game.

use conformance::{Stream, Subject, Undoable};
use mahjong_core::{
    Action, ActionError, Config, Cover, Dealer, Difficulty, Event, Face, Game, GenerateError,
    Layout, Pair, Position, Slot, View,
};
use proptest::prelude::*;

struct Mahjong;

conformance::suite!(Mahjong, undo);

#[test]
fn a_hard_turtle_won_by_hints_fits_the_heap() {
    let counted = allocation_counter::measure(|| {
        let mut game = Game::new(Config::turtle().difficulty(Difficulty::Hard), 1).unwrap();
        while let Some(hint) = game.hint() {
            game.apply(Action::Remove(hint.pair)).unwrap();
        }
    });
    assert!(counted.bytes_max <= Mahjong::HEAP, "{counted:?}");
}

impl Subject for Mahjong {
    type Game = Game;
    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type NewError = GenerateError;
    type ActionError = ActionError;

    const STEPS: usize = 60;
    const CASES: u32 = 64;

    fn configs() -> impl Strategy<Value = Config> {
        let places = prop::collection::btree_set((0..4_u16, 0..2_u16, 0..4_u16), 1..24);
        let scattered = places.prop_map(|places| {
            let slots = (places.into_iter()).map(|(x, y, z)| Slot::new(2 * x + z % 2, 2 * y, z));
            Layout::new("scattered", slots).unwrap()
        });
        let small = prop::sample::select(&["cairn", "lantern"]);
        let layout = prop_oneof![
            scattered,
            small.prop_map(|name| Layout::named(name).unwrap())
        ];
        let cover = prop::sample::select(&[Cover::NextLayer, Cover::AnyAbove]);
        let difficulty = prop::sample::select(&Difficulty::ALL);
        let history = prop::sample::select(&[0, 1, 5, 1000, u32::MAX]);
        (layout, cover, difficulty, history).prop_map(|(layout, cover, difficulty, history)| {
            let config = Config::custom(layout).cover(cover);
            config.difficulty(difficulty).history(history)
        })
    }

    fn default_configs() -> Vec<Config> {
        vec![Config::default(), Config::pyramid()]
    }

    fn new_game(config: Config, seed: u64) -> Result<Game, GenerateError> {
        Game::new(config, seed)
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        let tiles = Dealer::new(&config).ok()?.shuffled(seed);
        Game::from_tiles(config, &tiles).ok()
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        let moves: Vec<Pair> = game.view().moves().collect();
        match (dice.below(12), dice.choose(&moves)) {
            (0, _) => Action::Tick { millis: 16 },
            (1, _) | (_, None) => game.plan_shuffle(dice.next_u64()).unwrap_or(Action::Undo),
            (2, _) => game
                .hint()
                .map_or(Action::Undo, |it| Action::Remove(it.pair)),
            (_, Some(&pair)) => Action::Remove(pair),
        }
    }

    fn any_action(game: &Game, dice: &mut Stream) -> Action {
        let slots = game.config().layout.slots().len() as u32;
        let mut id = || match dice.below(16) {
            0 => u16::MAX,
            _ => dice.below(slots + 1) as u16,
        };
        let actions = [
            Action::Remove(Pair(id(), id())),
            Action::Shuffle(Face::all().take(id().into()).collect()),
            Action::Tick { millis: u32::MAX },
            Action::Undo,
            Action::Redo,
            Action::MarkHelped,
        ];
        dice.choose(&actions).unwrap().clone()
    }

    fn apply(
        game: &mut Game,
        action: Action,
    ) -> Result<impl IntoIterator<Item = Event>, ActionError> {
        game.apply(action)
    }

    fn view(game: &Game) -> impl Sized {
        game.view()
    }

    fn owned_view(game: &Game) -> View {
        game.view().clone()
    }

    fn is_over(game: &Game) -> bool {
        game.status().is_over()
    }
}

impl Undoable for Mahjong {
    /// The view tells one flower from another, and the solver's position has the covered tiles.
    type Position = (Vec<Option<Face>>, Position);

    const UNDO: Action = Action::Undo;
    const REDO: Action = Action::Redo;

    fn position(game: &Game) -> Self::Position {
        let faces = game.view().tiles().iter().map(|tile| tile.face);
        (faces.collect(), game.position())
    }

    fn history_limit(game: &Game) -> usize {
        game.config().history as usize
    }
}
