//! Text reads the same however it was saved.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use parlour_files::{
    Cause, DecodeError, MAX_BYTES, decode, has_extension, parse_text, read_bytes, read_text,
};

fn encodings(text: &str) -> [Vec<u8>; 3] {
    [
        text.into(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn every_encoding_mark_and_line_end_reads_alike() {
    for text in ["*.\n\n.*\n", "café\n", "кот\nпёс", "一一一\n", "🀄\n", "*."] {
        for (mark, forms) in [("", 1), ("\u{FEFF}", 3)] {
            for end in ["\n", "\r\n", "\r", "\r\r\n"] {
                for bytes in encodings(&format!("{mark}{}", text.replace('\n', end)))
                    .iter()
                    .take(forms)
                {
                    assert_eq!(decode(bytes).as_deref(), Ok(text), "{bytes:?}");
                }
            }
        }
    }
}

#[test]
fn a_file_joined_from_two_encodings_is_refused() {
    assert_eq!(decode(b"th\xE9\ncaf\xE9").unwrap(), "thé\ncafé");
    assert_eq!(decode(b"th\xC3\xA9\ncaf\xE9"), Err(DecodeError::Mixed(2)));
}

#[test]
fn marks_of_joined_files_and_of_dos_are_dropped() {
    let joined = "\u{FEFF}a\n\u{FEFF}b\u{2028}\u{1A}";
    assert_eq!(decode(joined.as_bytes()).unwrap(), "a\nb\n");
    assert_eq!(decode(b"").unwrap(), "");
}

#[test]
fn binary_data_and_cut_off_utf16_are_refused() {
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10";
    assert_eq!(decode(png), Err(DecodeError::NotText));
    assert_eq!(decode(&[30, 16, 0, 99, 4, 5]), Err(DecodeError::NotText));
    assert_eq!(decode(b"a\x01b"), Err(DecodeError::NotText));
    assert_eq!(
        decode(b"\xFF\xFEa\0b"),
        Err(DecodeError::Damaged("UTF-16LE"))
    );
}

#[test]
fn errors_name_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    let missing = read_text(&path).unwrap_err();
    assert!(matches!(&missing.cause, Cause::Read(it) if it.kind() == ErrorKind::NotFound));
    assert!(missing.to_string().contains("words.txt: cannot read"));

    fs::write(&path, [0, 1, 2]).unwrap();
    let binary = read_text(&path).unwrap_err();
    assert!(matches!(binary.cause, Cause::Decode(DecodeError::NotText)));
    assert!(binary.to_string().contains("words.txt: not a text file"));

    fs::write(&path, "many").unwrap();
    let refused = parse_text(&path, str::parse::<u8>).unwrap_err();
    assert!(refused.to_string().contains("words.txt: invalid digit"));
}

#[test]
fn the_size_limit_is_exact() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("big");
    let file = File::create(&path).unwrap();
    file.set_len(MAX_BYTES).unwrap();
    assert_eq!(read_bytes(&path).unwrap().len() as u64, MAX_BYTES);
    file.set_len(MAX_BYTES + 1).unwrap();
    let message = read_bytes(&path).unwrap_err().to_string();
    assert!(message.ends_with("big: too large: the limit is 64 MiB"));
}

#[test]
fn extensions_match_in_either_case() {
    assert!(has_extension(Path::new("BOARD.MBF"), "mbf"));
    assert!(!has_extension(Path::new("mbf"), "mbf"));
}

#[test]
fn a_long_text_is_judged_by_its_start() {
    let text = format!("{}{}", "cat\n".repeat(30_000), "кот\n".repeat(10_000));
    assert_eq!(decode(text.as_bytes()), Ok(text));
}
