//! Every reader gives the same result for a file however it was saved.

use serde_json::{Value, json};

use crate::parlour::{Parlour, json_lines};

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

#[test]
fn every_reader_takes_a_named_encoding() {
    let parlour = Parlour::new();
    for (line, text) in [
        ("mines inspect", "..*\n"),
        (
            "mines analyze",
            "2x1x1\n1H\nGame created by some program 1.04\n",
        ),
        ("wordsearch generate --words", "кот\n"),
        ("wordsearch solve", "Cats\n\nК О\nТ Ы\n\nко\n"),
        ("wordguess solve --answers", "кот\n"),
        ("mahjong layouts", "0 0 0\n"),
        ("mahjong generate --layout", "0 0 0\n0 2 0\n"),
        ("mahjong solve", "{\"tiles\": []}"),
    ] {
        parlour.write("f", utf16(text, u16::to_le_bytes));
        assert!(
            parlour
                .fails(1, &format!("{line} f"))
                .contains("--encoding utf-16le")
        );
        parlour.ok(&format!("{line} f --encoding utf-16le"));
    }
}

#[test]
fn what_a_list_leaves_out_is_told() {
    let parlour = Parlour::new();
    parlour.write(
        "f.csv",
        "Week 5,\n,\nWord,Clue\ncat,Purrs\ndog,Barks\nCAT,Again\n",
    );
    let output = parlour
        .command("wordsearch generate --format json --words f.csv")
        .output()
        .unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(
        notes.contains("line 1: \"Week 5\"") && notes.contains("\"CAT\" (line 6)"),
        "{notes}"
    );
    let words = &json_lines(str::from_utf8(&output.stdout).unwrap())[0]["words"];
    assert_eq!(
        [&words[0]["text"], &words[1]["text"], &words[2]],
        [&json!("cat"), &json!("dog"), &json!(null)]
    );

    assert_eq!(words[1]["clue"], "Barks");

    parlour.write("counts.csv", "crane,12345\nslate,23456\n");
    let solved = parlour.json("wordguess solve --answers counts.csv");
    assert!(
        solved
            .iter()
            .map(|line| &line["answer"])
            .eq(["crane", "slate"].iter())
    );
}

#[test]
fn solve_reads_a_grid_in_any_form() {
    let parlour = Parlour::new();
    parlour.write("words", "cat\ndog\nhorse\n");
    for shape in ["rectangle", "heart"] {
        let generate = format!("wordsearch generate --seed 1 --words words --shape {shape}");
        let puzzle = parlour.json(&generate).remove(0);
        let place = |word: &Value| json!({"text": word["text"], "places": [{"start": word["start"], "end": word["end"]}]});
        let places = Vec::from_iter(puzzle["words"].as_array().unwrap().iter().map(place));
        let rows: Vec<Vec<String>> = serde_json::from_value(puzzle["grid"].clone()).unwrap();
        let joined = |sign| Vec::from_iter(rows.iter().map(|row| row.join(sign))).join("\n");
        let (text, titled) = (
            parlour.ok(&format!("{generate} --key")),
            format!("My puzzle;;\n;;\n{}", joined(";")),
        );
        for file in [
            &text,
            &puzzle.to_string(),
            &puzzle["grid"].to_string(),
            &joined(","),
            &titled,
        ] {
            parlour.write("grid", file);
            assert_eq!(
                parlour.json("wordsearch solve grid --words words"),
                places,
                "{file}"
            );
        }
        for file in [&text, &puzzle.to_string()] {
            parlour.write("grid", file);
            assert_eq!(parlour.json("wordsearch solve grid"), places, "{file}");
        }
    }
    parlour.ok("wordsearch generate --words words --count 2 -o two.txt");
    assert!(
        parlour
            .fails(1, "wordsearch solve two.txt")
            .contains("2 grids")
    );
}

#[test]
fn a_mask_may_come_from_a_spreadsheet() {
    let parlour = Parlour::new();
    parlour.write("typed", ".##.\n####\n.##.\n");
    parlour.write("saved", ",x,x,\nx,x,x,x\n,x,x,\n");
    let generate = |mask| {
        parlour.ok(&format!(
            "wordsearch generate --seed 1 --draw 2 --size 12x12 --mask {mask}"
        ))
    };
    assert_eq!(generate("saved"), generate("typed"));
}

#[test]
fn an_extension_of_another_format_is_refused() {
    let parlour = Parlour::new();
    for line in [
        "wordsearch generate -o x.docx",
        "mines generate -o x.PDF",
        "shell generate -o x.png",
        "mahjong layouts -o x.csv",
    ] {
        assert!(
            parlour
                .fails(2, line)
                .contains("its formats are text, json"),
            "{line}"
        );
    }
    assert!(parlour.files().is_empty());
    parlour.ok("mines generate -o x.board");
    parlour.ok("mines generate --format text -o x.map");
}

#[test]
fn a_fumen_link_may_be_escaped_in_either_case() {
    let parlour = Parlour::new();
    let placements = |data| parlour.json(&format!("tetromino placements T --fumen {data}"));
    assert_eq!(
        placements("https://example.org/?v115%40%2fgD8reAgH"),
        placements("v115@/gD8reAgH")
    );
}
