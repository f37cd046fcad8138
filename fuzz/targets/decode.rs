//! Turns any bytes into text, and any text in each encoding back into itself.
#![no_main]

use parlour_files::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    assert!(!text.contains(['\r', '\0', '\u{feff}']));
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let units = || windows.encode_utf16();
    for saved in [
        text.as_bytes().to_vec(),
        windows.as_bytes().to_vec(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(decode(&saved).as_ref(), Ok(&text));
    }
});
