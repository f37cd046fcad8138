//! The word search, played through the screen.

use crate::player::Player;
use parlour_game::ShareCode;
use parlour_pixel::games::{GAMES, wordsearch::Layout};
use parlour_pixel::{App, DataDir, Key, Launch, Mouse};
use tempfile::{TempDir, tempdir};
use wordsearch_core::{Config, Game, Pos, Span, Status, WordList};

fn saved(player: &mut Player, data: &TempDir) -> Game {
    player.wait(1000);
    let mut save = crate::player::document(data.path(), "wordsearch/save.json").unwrap();
    serde_json::from_value(save["game"].take()).unwrap()
}

fn start(data: &TempDir) -> (Player, Game) {
    let player = Player::start(data.path(), "wordsearch");
    let game = Game::new(Config::default(), player.app.seed().unwrap()).unwrap();
    (player, game)
}

fn point_at(player: &mut Player, game: &Game, pos: Pos) {
    let layout = Layout::new(player.app.area(), game.view(), Pos::new(0, 0));
    player.point_at(layout.grid.square(pos).centre());
}

pub fn drag(player: &mut Player, game: &Game, span: Span) {
    for (pos, down) in [(span.start, true), (span.end, false)] {
        point_at(player, game, pos);
        player.app.mouse(Mouse::Left, down);
    }
}

fn walk(player: &mut Player, from: Pos, to: Pos) {
    (to.x..from.x).for_each(|_| player.press(Key::Left));
    (from.x..to.x).for_each(|_| player.press(Key::Right));
    (to.y..from.y).for_each(|_| player.press(Key::Up));
    (from.y..to.y).for_each(|_| player.press(Key::Down));
    player.press(Key::Space);
}

#[test]
fn words_are_marked_by_keys_by_clicks_and_by_dragging_and_are_resumed() {
    let data = tempdir().unwrap();
    let (mut player, game) = start(&data);
    let [typed, clicked, dragged] = [0, 1, 2].map(|word| game.puzzle().words()[word].span);
    walk(&mut player, Pos::new(0, 0), typed.start);
    walk(&mut player, typed.start, typed.end);
    for pos in [clicked.end, clicked.start] {
        point_at(&mut player, &game, pos);
        player.click(Mouse::Left);
    }
    drag(&mut player, &game, dragged.reversed());
    assert_eq!(saved(&mut player, &data).view().words_left(), 22);

    drop(player);
    let mut player = Player::start(data.path(), "wordsearch");
    game.puzzle()
        .words()
        .iter()
        .skip(3)
        .for_each(|word| drag(&mut player, &game, word.span));
    assert!(player.app.dialog().is_some(), "a best time asks for a name");
    assert_eq!(saved(&mut player, &data).status(), Status::Won);
}

#[test]
fn a_hint_shows_and_counts_as_help() {
    let data = tempdir().unwrap();
    let (mut player, game) = start(&data);
    let before = player.pixels();
    player.press(Key::Char('h'));
    assert!(before != player.pixels());
    game.puzzle()
        .words()
        .iter()
        .for_each(|word| drag(&mut player, &game, word.span));
    assert!(player.app.dialog().is_none() && saved(&mut player, &data).view().is_helped());
}

#[test]
fn one_key_writes_the_pdf() {
    let data = tempdir().unwrap();
    let (mut player, _) = start(&data);
    player.press(Key::Char('p'));
    let mut files = std::fs::read_dir(data.path().join("wordsearch"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let pdf = files
        .find(|path| path.extension().is_some_and(|it| it == "pdf"))
        .unwrap();
    assert!(std::fs::read(pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_word_file_is_played_or_its_fault_is_named() {
    let data = tempdir().unwrap();
    let file = data.path().join("words.txt");
    std::fs::write(&file, "Käse, ёжик, Việt Nam").unwrap();
    let mut player = Player::start(data.path(), &format!("--words {}", file.display()));
    player.press(Key::Char('1'));
    assert_eq!(saved(&mut player, &data).view().words()[2].text, "Việt Nam");

    for (words, fault) in [("ಕನ್ನಡ", "with --font FILE"), ("cat\n!", "line 2")] {
        std::fs::write(&file, words).unwrap();
        let launch =
            Launch::parse(GAMES, ["parlour-pixel", "--words", file.to_str().unwrap()]).unwrap();
        let error = App::new(GAMES, launch, DataDir::At(data.path().into()))
            .err()
            .unwrap();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn one_key_hides_the_words_that_have_clues() {
    let data = tempdir().unwrap();
    let file = data.path().join("pets.csv");
    std::fs::write(&file, "word,clue\ncat,It purrs\ndog,It barks\n").unwrap();
    let mut player = Player::start(data.path(), &format!("--words {}", file.display()));
    for shown in ["It purrs (3)", "cat: It purrs"] {
        player.press(Key::Char('c'));
        assert_eq!(
            saved(&mut player, &data).view().words()[0].to_string(),
            shown
        );
    }
}

#[test]
fn a_tight_list_is_dealt_over_several_frames() {
    let lists = include_str!("../../../../crates/wordsearch-core/tests/wordsearch/lists.tsv");
    let mut lists = lists.lines().filter_map(|line| line.strip_prefix("35\t"));
    let words = WordList::new(lists.nth(7).unwrap().split(' ')).unwrap();
    let game = Game::new(Config::custom(words).size(15, 15), 1).unwrap();

    let data = tempdir().unwrap();
    let (mut player, _) = start(&data);
    player.enter_seed(&ShareCode::of(&game).unwrap().to_string());
    let frames = (0..1000).take_while(|_| {
        player.wait(10);
        player.app.seed() != Some(1)
    });
    assert!((1..1000).contains(&frames.count()));
    assert_eq!(saved(&mut player, &data).puzzle(), game.puzzle());
}
