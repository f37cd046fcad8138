//! The rules and a solver, slow and obvious.

use std::collections::HashSet;

use mahjong_core::{Cover, Pair, Slot, Tile};
use proptest::prelude::*;

pub type Tiles = [(Slot, u32)];

pub fn groups(tiles: &[Tile]) -> Vec<(Slot, u32)> {
    let group = |tile: &Tile| (tile.slot, tile.face.group().into());
    tiles.iter().map(group).collect()
}

pub fn covers(upper: Slot, lower: Slot, cover: Cover) -> bool {
    let is_above = upper.z == lower.z + 1 || (cover == Cover::AnyAbove && upper.z > lower.z);
    is_above && upper.x.abs_diff(lower.x) < 2 && upper.y.abs_diff(lower.y) < 2
}

pub fn is_free(slot: Slot, others: impl Iterator<Item = Slot> + Clone, cover: Cover) -> bool {
    let any = |test: &dyn Fn(Slot) -> bool| others.clone().any(test);
    let in_row = |other: Slot| other.z == slot.z && other.y.abs_diff(slot.y) < 2;
    let has_left = any(&|other| in_row(other) && other.x + 2 == slot.x);
    let has_right = any(&|other| in_row(other) && other.x == slot.x + 2);
    !(any(&|other| covers(other, slot, cover)) || (has_left && has_right))
}

fn is_free_among(tiles: &Tiles, there: &[bool], id: usize, cover: Cover) -> bool {
    let others = tiles.iter().zip(there).filter(|(_, there)| **there);
    there[id] && is_free(tiles[id].0, others.map(|(tile, _)| tile.0), cover)
}

pub fn assert_wins(tiles: &Tiles, moves: &[Pair], cover: Cover) {
    let mut there = vec![true; tiles.len()];
    for pair in moves {
        let [a, b] = pair.ids().map(usize::from);
        assert!(a != b && tiles[a].1 == tiles[b].1, "{pair} is no match");
        let is_free = |id| is_free_among(tiles, &there, id, cover);
        assert!(is_free(a) && is_free(b), "{pair} is not free");
        (there[a], there[b]) = (false, false);
    }
    assert!(!there.contains(&true), "tiles are left");
}

pub fn can_win(tiles: &Tiles, cover: Cover) -> bool {
    let (mut seen, mut open) = (HashSet::new(), vec![vec![true; tiles.len()]]);
    while let Some(there) = open.pop() {
        if !there.contains(&true) {
            return true;
        }
        let is_free = |&id: &usize| is_free_among(tiles, &there, id, cover);
        let free: Vec<usize> = (0..tiles.len()).filter(is_free).collect();
        for &a in &free {
            for &b in free.iter().filter(|&&b| a < b && tiles[a].1 == tiles[b].1) {
                let mut next = there.clone();
                (next[a], next[b]) = (false, false);
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
    }
    false
}

/// An even number of slots, dropped on a small table. A few float.
pub fn heaps(most: usize) -> impl Strategy<Value = Vec<Slot>> {
    let drop = (0..60_u16, 0..60_u16, prop::bool::weighted(0.05));
    let drops = prop::collection::vec(drop, 2..=most);
    (1..12_u16, 1..5_u16, 1..=2_u16, drops).prop_map(|(width, height, step, drops)| {
        let mut slots: Vec<Slot> = Vec::new();
        for &(x, y, floats) in &drops[drops.len() % 2..] {
            let (x, y) = (x % width * step, y % height * step);
            let is_under = |slot: &&Slot| slot.x.abs_diff(x) < 2 && slot.y.abs_diff(y) < 2;
            let z = slots.iter().filter(is_under).map(|slot| slot.z + 1).max();
            slots.push(Slot::new(x, y, z.unwrap_or(0) + u16::from(floats)));
        }
        slots
    })
}

pub fn any_cover() -> impl Strategy<Value = Cover> {
    prop::sample::select(&[Cover::NextLayer, Cover::AnyAbove])
}

pub fn block(width: u16, height: u16, depth: u16) -> impl Iterator<Item = Slot> {
    let slot = move |i: u16| Slot::new(i % width * 2, i / width % height * 2, i / width / height);
    (0..width * height * depth).map(slot)
}
