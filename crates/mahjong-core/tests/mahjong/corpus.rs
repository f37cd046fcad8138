//! Against the reference data in `PARLOUR_CORPUS`.

use crate::naive;
use std::path::{Path, PathBuf};
use std::{env, fs};

use mahjong_core::{Config, ConfigError, Cover, Deal, Layout, Position, Slot, Verdict};

fn read(file: &str) -> String {
    let corpus = PathBuf::from(env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set"));
    fs::read_to_string(corpus.join("mahjong").join(file)).unwrap()
}

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split('\t').collect())
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn every_layout_is_as_expected_and_can_be_dealt() {
    let expected = read("layouts/expected.tsv");
    let expected: Vec<_> = rows(&expected).skip(1).collect();
    for rows in expected.chunk_by(|a, b| a[0] == b[0]) {
        let file = rows[0][0];
        let stem = Path::new(file).file_stem().unwrap().to_str().unwrap();
        let layouts = Layout::read(&read(&format!("layouts/{file}")), stem).unwrap();
        assert_eq!(layouts.len(), rows.len(), "{file}");
        for (layout, row) in layouts.into_iter().zip(rows) {
            let (tiles, free) = (layout.slots().len(), |cover| layout.free(cover));
            let found = [
                tiles,
                layout.layers().into(),
                free(Cover::NextLayer),
                free(Cover::AnyAbove),
            ];
            // The table gives a title whole, and a KMahjongg file's stem.
            let name = row[1].split(" ::").next().unwrap();
            assert!(layout.name() == name || file.contains("mahseum"), "{file}");
            assert_eq!(
                layout.floating().count() > 0,
                row[6].contains("floating"),
                "{row:?}"
            );
            assert_eq!(found.map(|number| number.to_string()), row[2..6], "{row:?}");

            let config = Config::custom(layout);
            if row[6].contains("odd") {
                assert_eq!(config.check(), Err(ConfigError::OddCount(tiles)));
                continue;
            }
            for seed in 0..5 {
                let deal = Deal::generate(&config, seed).unwrap();
                let verdict = deal.position().solve();
                for moves in [deal.solution(), verdict.solution().expect(row[1])] {
                    naive::assert_wins(&naive::groups(deal.tiles()), moves, config.cover);
                }
            }
        }
    }
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn every_verdict_agrees() {
    let (text, turtle) = (read("turtle-deals.tsv"), Layout::turtle());
    let slot = |row: Vec<&str>| Slot::from([2, 3, 4].map(|column| row[column].parse().unwrap()));
    let slots: Vec<Slot> = rows(&text)
        .filter(|row| row[0] == "slot")
        .map(slot)
        .collect();
    assert_eq!(slots, turtle.slots());
    let deals: Vec<_> = rows(&text).filter(|row| row[0] == "deal").collect();
    assert_eq!(deals.len(), 300);
    for row in deals {
        let groups = row[5].split(' ').map(|group| group.parse().unwrap());
        let position = Position::new(slots.iter().copied().zip(groups), Cover::NextLayer);
        let verdict = match position.unwrap().solve() {
            Verdict::Solvable(_) => "solvable",
            Verdict::Unsolvable => "unsolvable",
            Verdict::Unknown => "unknown",
        };
        assert_eq!(verdict, row[3], "deal {}", row[1]);
    }
}
