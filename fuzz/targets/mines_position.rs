//! Reads a `.mine` position, and analyses it.
#![no_main]

use mines_core::Position;

const EFFORT: u32 = 300_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else {
        return;
    };
    assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
    if let Ok(Some(hint)) = position.hint_within(EFFORT) {
        assert!(hint.to_string().ends_with('.'));
    }
    if let Ok(analysis) = position.analyze_within(EFFORT) {
        let mines: f64 = analysis
            .chances()
            .map(|(_, chance)| chance.probability())
            .sum();
        assert!((mines - f64::from(position.mine_count())).abs() < 1e-6);
    }
});
