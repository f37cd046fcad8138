//! The solver, against brute force and against de Bondt's verdicts.

use crate::naive;
use crate::turtles;
use mahjong_core::{Config, Cover, Dealer, Layout, LayoutError, Position, Slot, Verdict};
use parlour_seed::Stream;
use proptest::prelude::*;

fn is_solvable(tiles: &naive::Tiles, cover: Cover) -> bool {
    let position = Position::new(tiles.iter().copied(), cover).unwrap();
    let verdict = position.solve();
    assert_ne!(verdict, Verdict::Unknown);
    let solution = verdict.solution();
    solution
        .inspect(|moves| naive::assert_wins(tiles, moves, cover))
        .is_some()
}

/// Each slot gets one of `kinds` groups, in pairs, or else the groups are all of four.
fn with_groups(slots: &[Slot], kinds: Option<u32>, seed: u64) -> Vec<(Slot, u32)> {
    let mut dice = Stream::new(seed);
    let pairs = 0..slots.len() as u32 / 2;
    let mut groups: Vec<u32> =
        (pairs.flat_map(|pair| [kinds.map_or(pair / 2, |kinds| dice.below(kinds)); 2])).collect();
    dice.shuffle(&mut groups);
    slots.iter().copied().zip(groups).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn it_agrees_with_brute_force(
        slots in naive::heaps(22),
        cover in naive::any_cover(),
        kinds in prop::option::of(1..6_u32),
        seed: u64,
    ) {
        let tiles = with_groups(&slots, kinds, seed);
        prop_assert_eq!(is_solvable(&tiles, cover), naive::can_win(&tiles, cover));
    }
}

#[test]
fn it_agrees_with_brute_force_where_faces_repeat_and_the_search_is_long() {
    let mut solvable = 0;
    for seed in 0..600 {
        let (width, height, depth, kinds) = [(12, 3, 1, 6), (1, 5, 8, 6), (5, 2, 4, 5)][seed % 3];
        let slots: Vec<Slot> = naive::block(width, height, depth).collect();
        let tiles = with_groups(&slots, Some(kinds), seed as u64);
        let expected = naive::can_win(&tiles, Cover::NextLayer);
        assert_eq!(is_solvable(&tiles, Cover::NextLayer), expected, "{seed}");
        solvable += u32::from(expected);
    }
    assert!((50..550).contains(&solvable), "{solvable}");
}

#[test]
fn it_agrees_with_de_bondt_on_shuffled_turtles() {
    let lost = include_str!("turtles/unsolvable-seeds.txt").lines();
    let lost: Vec<u64> = lost.map(|line| line.parse().unwrap()).collect();
    let turtle = Layout::turtle();
    for seed in 0..turtles::JUDGED {
        let solvable = is_solvable(&turtles::shuffled(&turtle, seed), Cover::NextLayer);
        assert_eq!(solvable, !lost.contains(&seed), "seed {seed}");
    }
}

#[test]
fn it_solves_deals_of_several_sets() {
    let wide = Layout::new("wide", naive::block(16, 16, 4)).unwrap();
    for layout in [Layout::named("citadel").unwrap(), wide] {
        let dealer = Dealer::new(&Config::custom(layout)).unwrap();
        for seed in 0..5 {
            let tiles = naive::groups(dealer.deal(seed).unwrap().tiles());
            assert!(is_solvable(&tiles, Cover::NextLayer));
        }
    }
}

#[test]
fn it_solves_large_deals_where_few_tiles_are_free() {
    for (width, height, depth) in [(128, 8, 1), (256, 4, 1), (64, 8, 2), (4, 4, 64)] {
        let layout = Layout::new("", naive::block(width, height, depth)).unwrap();
        let dealer = Dealer::new(&Config::custom(layout)).unwrap();
        for seed in 0..2 {
            let tiles = naive::groups(dealer.deal(seed).unwrap().tiles());
            assert!(is_solvable(&tiles, Cover::AnyAbove), "{width} {seed}");
        }
    }
}

#[test]
fn one_face_may_fill_the_table() {
    let tiles: Vec<_> = naive::block(16, 16, 4).map(|slot| (slot, 7)).collect();
    assert!(is_solvable(&tiles, Cover::NextLayer));
}

#[test]
fn too_little_effort_gives_unknown_and_never_a_wrong_verdict() {
    let position = Position::new(turtles::shuffled(&Layout::turtle(), 42), Cover::NextLayer);
    let position = position.unwrap();
    let mut verdicts: Vec<_> = (0..28)
        .map(|power| position.solve_within(1 << power))
        .collect();
    verdicts.dedup();
    assert_eq!(verdicts, [Verdict::Unknown, Verdict::Unsolvable]);
}

#[test]
fn an_empty_table_is_won_and_an_odd_group_is_lost() {
    assert!(is_solvable(&[], Cover::NextLayer));
    let tiles: Vec<_> = naive::block(1, 4, 1).zip([1, 1, 1, 2]).collect();
    assert!(!is_solvable(&tiles, Cover::NextLayer));
}

#[test]
fn endless_tiles_are_refused() {
    let endless = std::iter::repeat((Slot::new(0, 0, 0), 0));
    let refused = Position::new(endless, Cover::NextLayer);
    assert_eq!(refused, Err(LayoutError::TooManyTiles));
}
