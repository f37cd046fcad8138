//! Agreement with the reference data in the folder that `PARLOUR_CORPUS` names.

use std::{env, fs, path::Path};

use mines_core::{Board, Pos, Position};

fn read(name: &str) -> String {
    let folder = env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set");
    fs::read_to_string(Path::new(&folder).join("mines").join(name)).unwrap()
}

/// Each row's fields, and the board of its width, height and last field.
fn boards(table: &str) -> Vec<(Vec<&str>, Board)> {
    let row = |line| {
        let fields: Vec<&str> = str::split(line, '\t').collect();
        let width: usize = fields[0].parse().unwrap();
        let cells = fields.last().unwrap().match_indices('*');
        let mines = cells.map(|(at, _)| Pos::new((at % width) as u16, (at / width) as u16));
        let board = Board::new(width as u16, fields[1].parse().unwrap(), mines).unwrap();
        (fields, board)
    };
    table.lines().skip(1).map(row).collect()
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn no_guess_boards() {
    let table = read("no-guess-boards.tsv");
    let boards = boards(&table);
    assert_eq!(boards.len(), 170);
    for (fields, board) in boards {
        let start = Pos::new(fields[2].parse().unwrap(), fields[3].parse().unwrap());
        assert_eq!(
            board.rate(start).unwrap().is_some().to_string(),
            fields[4],
            "{board}"
        );
        assert_eq!(board.bbbv().to_string(), fields[5], "{board}");
    }
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn played_boards() {
    let table = read("played-boards.tsv");
    let boards = boards(&table);
    assert_eq!(boards.len(), 19);
    for (fields, board) in boards {
        assert_eq!(board.mine_count().to_string(), fields[2]);
        assert_eq!(board.bbbv().to_string(), fields[3], "{board}");
    }
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn probabilities() {
    let lines = read("probabilities.jsonl");
    assert_eq!(lines.lines().count(), 60);
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = case["rows"].as_array().unwrap().iter();
        let rows: Vec<&str> = rows.map(|row| row.as_str().unwrap()).collect();
        let text = format!("30x16x{}\n{}", case["mines"], rows.join("\n"));
        let analysis = text.parse::<Position>().unwrap().analyze().unwrap();
        assert_eq!(analysis.chances().count(), text.matches('H').count());
        for (pos, chance) in analysis.chances() {
            let expected = &case["probability"][usize::from(pos.y)][usize::from(pos.x)];
            let error = chance.probability() - expected.as_f64().unwrap();
            assert!(error.abs() < 1e-9, "{pos} in\n{text}");
        }
    }
}
