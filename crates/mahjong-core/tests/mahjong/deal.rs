//! The dealer's promises.

use crate::naive;
use mahjong_core::{
    Config, ConfigError, Cover, Deal, Dealer, Difficulty, Face, GenerateError, Layout, Slot, Suit,
    Tile, TileSet,
};
use proptest::prelude::*;

fn config(slots: impl IntoIterator<Item = Slot>) -> Config {
    Config::custom(Layout::new("test", slots).unwrap())
}

fn checked_deal(config: &Config, seed: u64) -> Deal {
    let deal = Deal::generate(config, seed).unwrap();
    naive::assert_wins(&naive::groups(deal.tiles()), deal.solution(), config.cover);
    deal
}

/// A tower that can be cleared only if every move takes its top.
fn tower_and_singles(height: u16, singles: u16) -> Config {
    let tower = (0..height).map(|z| Slot::new(8, 0, z));
    config(tower.chain(naive::block(1, singles, 1)))
}

#[test]
fn every_built_in_layout_is_dealt_with_its_solution() {
    for layout in Layout::built_in() {
        for (seed, difficulty) in (0..).zip(Difficulty::ALL) {
            checked_deal(&Config::custom(layout.clone()).difficulty(difficulty), seed);
        }
    }
}

#[test]
fn every_even_count_gets_fours_and_at_most_one_pair() {
    for count in (2..=1024).step_by(2) {
        let deal = Deal::generate(&config(naive::block(16, 16, 4).take(count)), 1).unwrap();
        let mut sizes = [0; 36];
        for tile in deal.tiles() {
            sizes[usize::from(tile.face.group())] += 1;
        }
        let pairs = sizes.iter().filter(|&size| size % 4 != 0).count();
        assert_eq!(pairs, count % 4 / 2, "{count} tiles");
        let whole_sets = 4 * (count / 144);
        assert!(
            sizes
                .iter()
                .all(|size| (whole_sets..=whole_sets + 4).contains(size))
        );
    }
}

#[test]
fn a_turtle_has_the_real_set() {
    let dealer = Dealer::new(&Config::turtle()).unwrap();
    for tiles in [dealer.deal(5).unwrap().tiles(), &dealer.shuffled(5)] {
        for face in Face::all() {
            let is_single = matches!(face.suit(), Suit::Flower | Suit::Season);
            let count = tiles.iter().filter(|tile| tile.face == face).count();
            assert_eq!(count, if is_single { 1 } else { 4 }, "{face}");
        }
    }
}

#[test]
fn a_smaller_set_is_dealt_evenly_and_makes_an_easier_game() {
    let shares = TileSet::ALL.map(|set| {
        let config = Config::turtle().tile_set(set);
        let deals: Vec<Deal> = (0..12).map(|seed| checked_deal(&config, seed)).collect();
        let shuffled = Dealer::new(&config).unwrap().shuffled(1);
        for tiles in deals.iter().map(Deal::tiles).chain([&shuffled[..]]) {
            let mut sizes = vec![0; set.groups()];
            for tile in tiles {
                sizes[usize::from(tile.face.group())] += 1;
            }
            let least = 36 / set.groups() * 4;
            assert!(sizes.iter().all(|size| [least, least + 4].contains(size)));
        }
        deals.iter().map(|deal| deal.rate().share()).sum::<f64>()
    });
    assert!(
        shares[1..].is_sorted() && shares[0] < shares[2],
        "{shares:?}"
    );
}

proptest! {
    #[test]
    fn a_shape_is_dealt_exactly_if_it_can_be_cleared(
        slots in naive::heaps(20),
        cover in naive::any_cover(),
        seed: u64,
    ) {
        let blank: Vec<_> = slots.iter().map(|&slot| (slot, 0)).collect();
        let config = config(slots).cover(cover);
        if naive::can_win(&blank, cover) {
            checked_deal(&config, seed);
        } else {
            prop_assert_eq!(config.check(), Err(ConfigError::Unclearable));
        }
    }
}

#[test]
fn shapes_that_random_play_never_clears_are_dealt_with_variety() {
    for size in [30, 512] {
        let config = tower_and_singles(size, size);
        let [one, two] = [1, 2].map(|seed| checked_deal(&config, seed));
        assert_ne!(one.solution(), two.solution());
    }
}

#[test]
fn bad_layouts_say_what_is_wrong() {
    let refusal = |config: Config| match Deal::generate(&config, 0) {
        Err(GenerateError::Config(error)) => error,
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal(tower_and_singles(1, 2)), ConfigError::OddCount(3));
    assert_eq!(
        refusal(tower_and_singles(513, 511)),
        ConfigError::Unclearable
    );
    assert_eq!(
        refusal(tower_and_singles(30, 30).effort(9)),
        ConfigError::OutOfEffort { effort: 9 }
    );

    let square = |side: u16, z| {
        let inset = move |slot: Slot| Slot::new(slot.x + 9 - side, slot.y + 9 - side, z);
        naive::block(side, side, 1).map(inset)
    };
    let hourglass = (0..13).flat_map(|z: u16| square(z.abs_diff(6) + 1, z));
    let with_a_neck = hourglass.chain([Slot::new(8, 8, 13)]);
    assert_eq!(
        refusal(config(with_a_neck).cover(Cover::AnyAbove)),
        ConfigError::Unclearable
    );
}

#[test]
fn touching_tiles_match_no_more_often_than_in_a_plain_shuffle() {
    const DEALS: u64 = 4000;
    let dealer = Dealer::new(&Config::turtle()).unwrap();
    let deals: Vec<Deal> = (0..DEALS).map(|seed| dealer.deal(seed).unwrap()).collect();
    let slots = Layout::turtle().slots().to_vec();
    let ways = [
        ("beside", 2..=2, 0..=1, 0),
        ("in line", 0..=1, 2..=2, 0),
        ("on top", 0..=1, 0..=1, 1),
    ];
    for (way, across, down, up) in ways {
        let touch = |&(a, b): &(usize, usize)| {
            let (a, b) = (slots[a], slots[b]);
            across.contains(&a.x.abs_diff(b.x))
                && down.contains(&a.y.abs_diff(b.y))
                && a.z - b.z == up
        };
        let all_pairs = (0..144).flat_map(|a| (0..a).map(move |b| (a, b)));
        let touching: Vec<_> = all_pairs.filter(touch).collect();
        let matches = |tiles: &[Tile]| {
            let is_match = |&&(a, b): &&(usize, usize)| tiles[a].face.matches(tiles[b].face);
            touching.iter().filter(is_match).count()
        };
        let dealt: usize = deals.iter().map(|deal| matches(deal.tiles())).sum();
        let plain = DEALS as f64 * touching.len() as f64 * 3.0 / 143.0;
        assert!(
            dealt as f64 <= 1.02 * plain,
            "{way}: {dealt} against {plain}"
        );
    }
}

#[test]
fn careless_play_wins_easy_deals_and_loses_hard_ones() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let dealer = Dealer::new(&Config::turtle().difficulty(difficulty)).unwrap();
        let shares = (0..12).map(|seed| dealer.deal(seed).unwrap().rate().share());
        shares.sum::<f64>() / 12.0
    });
    assert!(
        easy > 0.6 && (0.25..0.55).contains(&normal) && hard < 0.2,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn a_rating_is_the_chance_that_careless_play_wins() {
    // Four alike, one on another: only the first move that takes the two single ones loses.
    let deal = checked_deal(&tower_and_singles(2, 2), 0);
    assert!((deal.rate().share() - 2.0 / 3.0).abs() < 0.05);
}

/// A seed's deal is a promise. If this fails, add a new choice to `Config` and keep the old one.
#[test]
fn seeds_keep_their_deals() {
    let digest = |text: String| parlour_seed::from_text(&text);
    let written = |tiles: &[Tile]| {
        let written = tiles
            .iter()
            .map(|tile| format!("{} {};", tile.slot, tile.face));
        written.collect::<String>()
    };
    let deals = |configs: &[Config]| {
        let deal = |config| [0, 1, u64::MAX].map(|seed| Deal::generate(config, seed).unwrap());
        digest(
            configs
                .iter()
                .flat_map(deal)
                .map(|deal| written(deal.tiles()))
                .collect(),
        )
    };
    let built_in = Vec::from_iter(Layout::built_in().map(Config::custom));
    let found = [
        deals(&built_in[..10]),
        deals(&Difficulty::ALL.map(|difficulty| Config::turtle().difficulty(difficulty))),
        deals(&[tower_and_singles(30, 32), config(naive::block(16, 16, 4))]),
        digest(written(
            &Dealer::new(&Config::turtle()).unwrap().shuffled(1),
        )),
        deals(&built_in[10..]),
        deals(&TileSet::ALL.map(|set| Config::turtle().tile_set(set))),
    ];
    assert_eq!(
        found,
        [
            12207282931180055439,
            15551029535614496721,
            10025556182108021129,
            9427698374227971553,
            9139511297127151298,
            1164521186750471073
        ]
    );
}
