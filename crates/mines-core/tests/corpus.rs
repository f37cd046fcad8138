//! Agreement with the reference data in the folder that `PARLOUR_CORPUS` names.

use std::{env, fs, path::Path};

use mines_core::{Board, Pos};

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
        let board = Board::from_mines(width as u16, fields[1].parse().unwrap(), mines).unwrap();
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
