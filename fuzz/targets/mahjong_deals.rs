//! Reads deals as the command does, and solves them.
#![no_main]

use std::io::Cursor;

use mahjong_core::{Cover, Pair, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let deals = parlour_cli::parse::mahjong_deals(Cursor::new(bytes.to_vec()), Default::default());
    for tiles in deals.into_iter().flatten().map_while(Result::ok) {
        let Ok(position) = Position::new(tiles.0.clone(), Cover::default()) else {
            continue;
        };
        if let Some(solution) = position.solve_within(200_000).solution() {
            let mut groups: Vec<_> = tiles.0.iter().map(|&(_, group)| Some(group)).collect();
            for &Pair(a, b) in solution {
                let (a, b) = (groups[usize::from(a)].take(), groups[usize::from(b)].take());
                assert!(a.is_some() && a == b);
            }
            assert!(groups.iter().all(Option::is_none));
        }
    }
});
