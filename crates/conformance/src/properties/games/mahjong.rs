use mahjong_core::{
    Action, Config, Cover, Dealer, Difficulty, Face, Game, Layout, Pair, Position, Slot, TileSet,
};
use parlour_seed::Stream;
use proptest::prelude::*;

use crate::{Subject, Undoable};

impl Subject for Game {
    const STEPS: usize = 60;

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
        let set = prop::sample::select(&TileSet::ALL);
        let parts = (layout, cover, difficulty, history, set);
        parts.prop_map(|(layout, cover, difficulty, history, set)| {
            let config = Config::custom(layout).cover(cover).tile_set(set);
            config.difficulty(difficulty).history(history)
        })
    }

    fn default_configs() -> Vec<Config> {
        vec![Config::default(), Config::pyramid()]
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
}

impl Undoable for Game {
    /// The view tells one flower from another, and the solver's position has the covered tiles.
    type Position = (Vec<Option<Face>>, Position);

    fn position(game: &Game) -> Self::Position {
        let faces = game.view().tiles().iter().map(|tile| tile.face);
        (faces.collect(), game.position())
    }

    fn history_limit(game: &Game) -> usize {
        game.config().history as usize
    }
}
