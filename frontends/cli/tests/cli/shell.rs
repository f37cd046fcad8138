//! `parlour shell`.

use crate::parlour::Parlour;

#[test]
fn the_listed_swaps_lead_from_the_start_to_the_end() {
    let rounds = Parlour::new().json("shell generate --boxes 7 --level 20 --seed 1 --count 50");
    assert_eq!(rounds.len(), 50);
    for round in rounds {
        let mut place = &round["start"];
        for swap in round["swaps"].as_array().unwrap() {
            assert!(swap["clockwise"].is_boolean());
            if place == &swap["a"] {
                place = &swap["b"];
            } else if place == &swap["b"] {
                place = &swap["a"];
            }
        }
        assert_eq!(place, &round["end"]);
    }
}

#[test]
fn impossible_flags_are_wrong_usage() {
    let parlour = Parlour::new();
    assert!(
        parlour
            .fails(2, "shell generate --boxes 10")
            .contains("from 2 to 9")
    );
    assert!(
        parlour
            .fails(2, "shell generate --level 0")
            .contains("from 1 to 999")
    );
}
