//! `parlour mahjong`.

use crate::parlour::Parlour;
use serde_json::json;

const ROW: &str = "0 0 0\n0 2 0\n0 4 0\n0 6 0\n";
const LOST: &str = r#"{"tiles": [[0,0,0,7], [2,0,0,900], [4,0,0,7], [6,0,0,900]]}"#;
const WON: &str = r#"{"tiles": [[2,0,0,1], [0,0,0,5], [6,0,0,5], [4,0,0,1]]}"#;

#[test]
fn layouts_lists_the_built_in_ones_or_a_files() {
    let parlour = Parlour::new();
    let built_in = parlour.json("mahjong layouts");
    assert_eq!(built_in.len(), 16);
    assert_eq!(
        built_in[0],
        json!({"name": "turtle", "tiles": 144, "layers": 5, "free": 35})
    );

    parlour.write("gap.txt", "0 0 0\n0 0 2\n0 4 0\n");
    let [next, any] = ["next", "any"].map(|cover| {
        parlour
            .json(&format!("mahjong layouts gap.txt --cover {cover}"))
            .remove(0)
    });
    assert_eq!(
        [&next["name"], &next["free"], &any["free"]],
        [&json!("gap"), &json!(3), &json!(2)]
    );
    assert_eq!(parlour.json("mahjong layouts gap.txt")[0], any);
    assert_eq!(any["floating"], json!([[0, 0, 2]]));
    assert!(next["problem"].as_str().unwrap().contains("odd number"));
}

#[test]
fn a_written_layout_deals_as_its_original() {
    let parlour = Parlour::new();
    parlour.ok("mahjong layouts --name Moth -o copy.layout");
    assert_eq!(
        parlour.ok("mahjong generate --seed 4 --layout copy.layout"),
        parlour.ok("mahjong generate --seed 4 --layout moth")
    );
    assert!(
        parlour
            .fails(2, "mahjong layouts --format kmahjongg")
            .contains("--name")
    );
}

#[test]
fn a_kmahjongg_layout_and_its_desktop_file_go_together() {
    let parlour = Parlour::new();
    parlour.ok("mahjong layouts --name moth -o copy.layout");
    assert_eq!(parlour.files(), ["copy.desktop", "copy.layout"]);
    assert_eq!(
        parlour.json("mahjong layouts copy.desktop")[0]["name"],
        "moth"
    );
    parlour.write(
        "copy.desktop",
        "[KMahjonggLayout]\nName=Falter\nFileName=copy.layout\n",
    );
    assert_eq!(
        parlour.json("mahjong layouts copy.layout")[0]["name"],
        "Falter"
    );

    parlour.write("lost.desktop", "[KMahjonggLayout]\nFileName=gone.layout\n");
    assert!(
        parlour
            .fails(1, "mahjong layouts lost.desktop")
            .contains("gone.layout: cannot read")
    );
    assert!(
        parlour
            .fails(1, "mahjong layouts --name moth -o lost.layout")
            .contains("lost.desktop")
    );
}

#[test]
fn generate_gives_tiles_and_a_solution() {
    let parlour = Parlour::new();
    parlour.write("row", ROW);
    let deal = parlour
        .json("mahjong generate --layout row --seed 3 --rate")
        .remove(0);
    assert_eq!(
        [&deal["seed"], &deal["tiles"][3][0], &deal["rating"]],
        [&json!(3), &json!(6), &json!(1.0)]
    );
    assert_eq!(deal["solution"].as_array().unwrap().len(), 2);
    assert!(parlour.json("mahjong generate --shuffled")[0]["solution"].is_null());
    let text = parlour.ok("mahjong generate --layout row --seed 3");
    assert!(
        text.starts_with("seed 3  tiles 4\nlayer 0\n    0  "),
        "{text}"
    );
}

#[test]
fn generate_deals_the_tile_set() {
    let parlour = Parlour::new();
    for (set, groups) in [
        ("standard", 36),
        ("no-bonus", 34),
        ("three-suits", 27),
        ("two-suits", 18),
        ("one-suit", 9),
    ] {
        let deal = parlour
            .json(&format!("mahjong generate --tile-set {set}"))
            .remove(0);
        let tiles = deal["tiles"].as_array().unwrap().iter();
        assert_eq!(
            tiles.filter_map(|tile| tile[3].as_u64()).max(),
            Some(groups - 1)
        );
    }
}

#[test]
fn a_layout_that_cannot_be_dealt_says_why() {
    let parlour = Parlour::new();
    for (text, cause) in [
        ("0 0 0", "odd number of tiles, 1"),
        ("0 0 0\n0 1 0", "0,0,0 and 1,0,0 overlap"),
        ("0 0 0\n0 0 1", "can never be cleared"),
    ] {
        parlour.write("bad", text);
        let message = parlour.fails(1, "mahjong generate --layout bad -o deals.json");
        assert!(
            message.starts_with("error: bad: ") && message.contains(cause),
            "{message}"
        );
    }
    assert!(
        parlour
            .fails(1, "mahjong generate --layout turtel")
            .contains("turtle, pyramid")
    );
    assert_eq!(parlour.files(), ["bad"]);
}

#[test]
fn solve_reads_what_generate_writes() {
    let parlour = Parlour::new();
    parlour.ok("mahjong generate --seed 1 --count 20 -o deals.json");
    let solved = parlour.json("mahjong solve - --jobs 1 < deals.json");
    assert_eq!(solved.len(), 20);
    assert!(solved.iter().all(|line| line["verdict"] == "solvable"));
    assert_eq!(solved, parlour.json("mahjong solve deals.json --jobs 3"));
    assert_eq!(
        parlour.json("mahjong solve deals.json --effort 1")[0]["verdict"],
        "unknown"
    );
}

#[test]
fn solve_takes_deals_however_they_were_saved() {
    let parlour = Parlour::new();
    let lines = format!("\u{feff}\r\n{LOST} \r\n\r\n{WON}");
    let utf16 = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        lines.into_bytes(),
        utf16,
        format!("[{LOST},\n{WON}]").into_bytes(),
    ] {
        parlour.write("deals", bytes);
        assert_eq!(
            parlour.ok("mahjong solve deals"),
            "unsolvable\nsolvable 1-2 0-3\n"
        );
    }
}

#[test]
fn solve_names_what_is_wrong() {
    let parlour = Parlour::new();
    let crowd = json!({"tiles": vec![[0; 4]; 1025]}).to_string();
    for (text, cause) in [
        ("", "no deals"),
        ("seed 3", "--format json"),
        ("\n{\"tiles\": [[0,0,0]]}", "line 2"),
        (
            "{\"tiles\": [[0,0,0,1]]}",
            "deal 1: the layout has an odd number",
        ),
        ("{\"tiles\": [[0,0,0,1], [1,1,0,1]]}", "overlap"),
        (&crowd, "more than 1024 tiles"),
    ] {
        parlour.write("deals", text);
        let message = parlour.fails(1, "mahjong solve deals");
        assert!(
            message.starts_with("error: deals: ") && message.contains(cause),
            "{message}"
        );
    }
}
