//! Every reader gives the same result for a file however it was saved.

use crate::parlour::Parlour;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        // The samples keep to the letters that Windows-1252 shares with Unicode.
        text.chars()
            .map(|letter| letter.try_into().unwrap())
            .collect(),
        windows.into(),
        text.replace('\n', "\r").into(),
        format!("\n{}", text.replace('\n', "\n\n")).into(),
        text.replace('\n', " \t\n").into(),
        text.trim_end().into(),
    ]
}

#[test]
fn every_form_of_every_file_reads_alike() {
    let kyodai = format!("Kyodai 3.0\nCafé\n101{}\n", "0".repeat(3397));
    let readers = [
        ("mines inspect --start 0,0", "..*\n...\n"),
        ("mines analyze", "3x2x1\n11H\nHHH\n"),
        (
            "wordsearch generate --seed 1 --words",
            "Käse\nice cream\ncafé\n",
        ),
        (
            "wordsearch generate --seed 1 --draw 2 --dictionary",
            "Käse\ncream\ncafé\n",
        ),
        (
            "wordsearch generate --seed 1 --draw 2 --size 12x12 --mask",
            ".##.\n####\n.##.\n",
        ),
        ("wordguess solve --answers", "bär\nöle\nbar\n"),
        (
            "mahjong layouts",
            "kmahjongg-layout-v1.1\n# name: Café\nw4\nh2\nd1\n1212\n4343\n",
        ),
        ("mahjong layouts", &kyodai),
        (
            "mahjong layouts",
            "<mahjongg>\n<map name=\"Café\"><row left=\"0\" right=\"1\"/></map>\n</mahjongg>\n",
        ),
        (
            "mahjong layouts",
            "[\n{\"name\": \"Café\", \"map\": [[0, [[0, [[0, 2]]]]]]}\n]\n",
        ),
        ("mahjong generate --seed 1 --layout", "0 0 0\n0 2 0\n"),
        (
            "mahjong solve",
            "{\"tiles\": [[0, 0, 0, 1], [2, 0, 0, 1]]}\n",
        ),
    ];
    let parlour = Parlour::new();
    for (line, text) in readers {
        let read = |name: &str, bytes: &[u8]| {
            parlour.write(name, bytes);
            let mut command = parlour.command(line);
            let output = command.args([name, "--format", "json"]).output().unwrap();
            assert!(output.status.success(), "{line} on {bytes:?}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let clean = read("My own file.txt", text.as_bytes());
        for bytes in forms(text) {
            assert_eq!(
                read("My own file.TXT", &bytes),
                clean,
                "{line} on {bytes:?}"
            );
        }
    }
}
