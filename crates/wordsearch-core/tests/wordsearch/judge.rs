//! A slow, obvious check of every guarantee, which shares no code with the generator.

use std::collections::{HashMap, HashSet};

use wordsearch_core::{Config, Direction, Pos, Puzzle, Word, WordList};

pub fn list(words: &str) -> WordList {
    words.parse().unwrap()
}

/// The reference lists with this many words.
pub fn lists(count: &str) -> Vec<WordList> {
    let lines = include_str!("lists.tsv").lines();
    let rows = lines.filter_map(|line| line.strip_prefix(count)?.strip_prefix('\t'));
    rows.map(|words| WordList::new(words.split(' ')).unwrap())
        .collect()
}

pub fn letters(puzzle: &Puzzle, word: &Word) -> String {
    word.span
        .cells()
        .map(|pos| puzzle.grid().letter(pos).unwrap())
        .collect()
}

pub fn diagonals(puzzle: &Puzzle) -> usize {
    let directions = puzzle
        .words()
        .iter()
        .filter_map(|word| word.span.direction());
    directions
        .filter(|direction| direction.is_diagonal())
        .count()
}

fn ray(puzzle: &Puzzle, from: Pos, direction: Direction) -> impl Iterator<Item = (Pos, &str)> {
    let (right, down) = direction.step();
    (0..).map_while(move |k| {
        let pos = Pos::new(
            (i32::from(from.x) + right * k) as u16,
            (i32::from(from.y) + down * k) as u16,
        );
        Some((pos, puzzle.grid().letter(pos)?))
    })
}

pub struct Judge {
    config: Config,
    blocked: HashSet<String>,
}

impl Judge {
    pub fn new(config: Config) -> Self {
        let blocked = config.blocklist.iter().map(str::to_uppercase).collect();
        Self { config, blocked }
    }

    /// The seed's puzzle, once it has passed.
    pub fn generate(&self, seed: u64) -> Puzzle {
        let puzzle = Puzzle::generate(&self.config, seed)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        self.check(&puzzle);
        puzzle
    }

    pub fn check(&self, puzzle: &Puzzle) {
        let words: Vec<&Word> = puzzle.words().iter().chain(puzzle.secret_words()).collect();
        let mut owners: HashMap<Pos, Vec<usize>> = HashMap::new();
        for (index, word) in words.iter().enumerate() {
            assert!(
                word.span
                    .direction()
                    .is_none_or(|way| self.config.directions.contains(way))
            );
            word.span
                .cells()
                .for_each(|pos| owners.entry(pos).or_default().push(index));
        }
        let on_one_line = |a: &Word, b: &Word| {
            let ways = [b.span.direction(), b.span.reversed().direction()];
            a.span.direction().is_some() && ways.contains(&a.span.direction())
        };
        for (index, word) in words.iter().enumerate() {
            let Some(direction) = word.span.direction() else {
                continue;
            };
            let reach = if self.config.spaced {
                usize::MAX
            } else {
                word.span.cells().count()
            };
            let cells = ray(puzzle, word.span.start, direction).take(reach);
            for &other in cells.map_while(|(pos, _)| owners.get(&pos)).flatten() {
                assert!(
                    other == index || !on_one_line(word, words[other]),
                    "{word:?} in {puzzle:?}"
                );
            }
        }

        let spelled: HashMap<_, _> = words
            .iter()
            .map(|word| letters(puzzle, word))
            .zip(0..)
            .collect();
        assert_eq!(spelled.len(), words.len(), "a word is there twice");
        let longest = words
            .iter()
            .map(|word| word.span.cells().count())
            .max()
            .unwrap();
        let (listed, message) = (puzzle.words().len(), puzzle.message_cells());
        for ((start, _), direction) in puzzle
            .grid()
            .letters()
            .flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
        {
            let mut text = String::new();
            let mut holders = owners.get(&start).cloned().unwrap_or_default();
            let mut in_message = direction.step().1 == 0;
            for (pos, letter) in ray(puzzle, start, direction).take(longest.max(12)) {
                text.push_str(letter);
                holders.retain(|word| owners.get(&pos).is_some_and(|here| here.contains(word)));
                in_message &= message.contains(&pos);
                let is_fine = match spelled.get(&text) {
                    Some(&word) => holders
                        .iter()
                        .any(|&holder| holder < listed || word >= listed),
                    None => !self.blocked.contains(&text) || !holders.is_empty() || in_message,
                };
                assert!(is_fine, "{text} at {start} going {direction} in {puzzle:?}");
            }
        }
    }
}
