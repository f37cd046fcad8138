//! The move generator against the reference data in `PARLOUR_CORPUS`.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

use tetromino_core::{Board, Generator, Piece};

fn table(name: &str) -> Vec<Vec<String>> {
    let folder = env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set");
    let text = fs::read_to_string(Path::new(&folder).join("tetromino").join(name)).unwrap();
    text.lines()
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn every_count_and_every_cell_matches() {
    let mut boards = HashMap::new();
    for row in &table("placement-counts.tsv")[1..] {
        let board: Board = row[1].parse().unwrap();
        for (piece, count) in Piece::ALL.into_iter().zip(&row[2..]) {
            let found = Generator::default().placements(&board, piece).len();
            assert_eq!(found.to_string(), *count, "{piece} on {}", row[0]);
        }
        boards.insert(row[0].clone(), board);
    }
    let rows = table("placement-cells.tsv");
    assert_eq!((boards.len(), rows.len()), (34, 238));
    for row in rows {
        let piece = row[1].chars().next().unwrap().try_into().unwrap();
        let placements = Generator::default().placements(&boards[&row[0]], piece);
        let mut found: Vec<_> = placements
            .iter()
            .map(|at| at.cells().map(|(x, y)| format!("{x},{y}")).join(" "))
            .collect();
        let mut expected: Vec<_> = row[2].split_terminator(';').collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{piece} on {}", row[0]);
    }
}
