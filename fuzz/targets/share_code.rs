//! Reads the bytes as a share code, and as the config in a code whose checksum is right.
#![no_main]

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::Specification;
use parlour_game::{Portable, ShareCode};

/// The code of seed 0 that shares no byte with the default config.
fn sealed(name: &str, config: &[u8]) -> String {
    let checked = [name.as_bytes(), &0_u64.to_le_bytes(), config].concat();
    let crc = Crc::<u16>::new(&CRC_16_IBM_3740).checksum(&checked);
    let mut base = Specification::new();
    base.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    let bytes = [&[0, 0, 0], config, &crc.to_le_bytes()].concat();
    format!("{name}-{}", base.encoding().unwrap().encode(&bytes))
}

fn check<G: Portable>(bytes: &[u8]) {
    let config = postcard::from_bytes::<G::Config>(bytes).ok();
    let behind = sealed(G::NAME, bytes).parse::<ShareCode<G>>().ok();
    assert_eq!(behind.as_ref().map(ShareCode::config), config.as_ref());

    let typed = String::from_utf8_lossy(bytes).parse().ok();
    for code in [behind, typed].into_iter().flatten() {
        let text = code.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&code));
        assert_eq!(text.to_lowercase().parse(), Ok(code));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<mines_core::Game>(bytes);
    check::<wordsearch_core::Game>(bytes);
    check::<tetromino_core::Game>(bytes);
    check::<tetromino_core::versus::Match>(bytes);
    check::<mahjong_core::Game>(bytes);
    check::<shell_core::Game>(bytes);
    check::<wordguess_core::Game>(bytes);
});
