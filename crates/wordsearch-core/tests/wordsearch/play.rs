//! Selecting, hints, the solver and saves.

use serde_json::json;
use wordsearch_core::{
    Action, ActionError, Config, Event, Game, Grid, Pos, Puzzle, PuzzleError, Span, Status, Word,
};

const GRID: &str = "stopxy\ncatsxy\nxxpots\nyyxcat";

fn span(x0: u16, y0: u16, x1: u16, y1: u16) -> Span {
    Span::new(Pos::new(x0, y0), Pos::new(x1, y1))
}

fn authored(words: &[(&str, Span)]) -> Result<Puzzle, PuzzleError> {
    Puzzle::new(
        GRID.parse().unwrap(),
        words
            .iter()
            .map(|&(text, span)| Word::new(text, span))
            .collect(),
    )
}

fn game() -> Game {
    let words = [
        ("stop", span(0, 0, 3, 0)),
        ("pots", span(2, 2, 5, 2)),
        ("cats", span(0, 1, 3, 1)),
        ("cat", span(3, 3, 5, 3)),
    ];
    Game::from_puzzle(authored(&words).unwrap())
}

#[test]
fn selections_are_told_apart() {
    let mut game = game();
    let mut select = |span| game.apply(Action::Select(span));
    let found = |word, span| Ok(vec![Event::Found { word, span }]);
    assert_eq!(select(span(3, 0, 0, 0)), found(0, span(0, 0, 3, 0)));
    assert_eq!(select(span(0, 0, 3, 0)), Err(ActionError::AlreadyFound));
    assert_eq!(select(span(0, 0, 2, 1)), Err(ActionError::Crooked));
    assert_eq!(select(span(0, 0, 2, 2)), Err(ActionError::NotAWord));
    assert_eq!(
        select(span(0, 0, 6, 0)),
        Err(ActionError::OffGrid(Pos::new(6, 0)))
    );
    assert_eq!(
        select(span(2, 1, 0, 1)),
        found(3, span(0, 1, 2, 1)),
        "CAT counts inside CATS"
    );
    assert_eq!(select(span(3, 3, 5, 3)), Err(ActionError::AlreadyFound));
    assert_eq!(select(span(0, 1, 3, 1)), found(2, span(0, 1, 3, 1)));
    assert_eq!(select(span(2, 2, 5, 2)).unwrap().last(), Some(&Event::Won));
    assert_eq!(select(span(2, 2, 5, 2)), Err(ActionError::GameOver));
}

#[test]
fn hints_win_and_the_clock_then_stops() {
    let mut game = game();
    for _ in 0..4 {
        game.apply(Action::Tick { millis: 10 }).unwrap();
        game.apply(Action::Select(game.hint().unwrap().span))
            .unwrap();
    }
    game.apply(Action::Tick { millis: 10 }).unwrap();
    assert_eq!(
        (game.status(), game.hint(), game.view().elapsed_millis()),
        (Status::Won, None, 40)
    );
    assert_eq!(game.retry(), self::game());
}

#[test]
fn the_view_keeps_secrets_until_they_are_earned() {
    let config = Config::custom("pear, plum".parse().unwrap()).secret("quince".parse().unwrap());
    let mut game = Game::new(config.message("well done"), 987_654).unwrap();
    let shown = serde_json::to_string(game.view()).unwrap();
    assert!(
        ["quince", "well", "987654", "start"]
            .iter()
            .all(|secret| !shown.contains(secret)),
        "{shown}"
    );
    let span = game.puzzle().secret_words()[0].span;
    assert_eq!(
        game.apply(Action::Select(span.reversed())),
        Ok(vec![Event::FoundSecret { span }])
    );
    assert_eq!(game.view().secret_words()[0].text, "quince");
    while let Some(hint) = game.hint() {
        game.apply(Action::Select(hint.span)).unwrap();
    }
    assert_eq!(
        (game.view().message(), game.view().message_cells().len()),
        (Some("well done"), 8)
    );
}

#[test]
fn a_drag_snaps_to_the_nearest_direction_and_stays_on_the_letters() {
    let grid: Grid = "abcdefg\n".repeat(6).replacen('g', ".", 1).parse().unwrap();
    let end = |x, y, right, down| <(u16, u16)>::from(grid.snap(Pos::new(x, y), right, down).end);
    assert_eq!(
        [end(0, 1, 5, 2), end(0, 1, 4, 2), end(0, 1, 1, 3)],
        [(5, 1), (3, 4), (0, 4)]
    );
    assert_eq!(
        [end(3, 2, -9, -8), end(3, 0, 9, 0), end(3, 3, 0, 0)],
        [(1, 0), (5, 0), (3, 3)]
    );
    assert_eq!(end(3, 3, i32::MIN, i32::MAX), (1, 5));
}

#[test]
fn the_solver_finds_every_place() {
    let grid: Grid = GRID.parse().unwrap();
    assert_eq!(grid.find("S-top"), [span(0, 0, 3, 0), span(5, 2, 2, 2)]);
    assert_eq!(grid.find("yy"), [span(5, 0, 5, 1), span(0, 3, 1, 3)]);
    assert_eq!(grid.find("sap"), [span(0, 0, 2, 2)]);
    assert_eq!(
        "ab\nc".parse::<Grid>().unwrap_err().to_string(),
        "row 2 has 1 cells, but the first has 2"
    );
}

#[test]
fn an_authored_puzzle_is_checked() {
    assert_eq!(
        authored(&[("stop", span(0, 0, 3, 0))]),
        Err(PuzzleError::Ambiguous("stop".into()))
    );
    assert_eq!(
        authored(&[("cats", span(3, 1, 0, 1))]),
        Err(PuzzleError::Misplaced("cats".into()))
    );
    let overlapping = [("cats", span(0, 1, 3, 1)), ("sxy", span(3, 1, 5, 1))];
    assert_eq!(
        authored(&overlapping),
        Err(PuzzleError::Overlap("sxy".into()))
    );
}

#[test]
fn a_save_of_version_1_opens_and_a_later_one_is_refused() {
    let place = json!({"start": [0, 0], "end": [1, 0]});
    let mut save = json!({
        "version": 1,
        "origin": {"seed": 5, "config": {
            "words": {"drawn": {"embedded": "english_1"}}, "count": 25, "min_letters": 4, "max_letters": 9,
            "size": {"width": 15, "height": 15}, "shape": "rectangle", "directions": ["right", "down"],
            "spaced": true, "fold_accents": false, "casing": "detect", "secret": null, "message": null,
            "blocklist": "english_1", "drop_words": false, "effort": 9,
        }},
        "puzzle": {
            "version": 1,
            "grid": {"rows": ["Ö L", ". X"], "spelling": {"fold_accents": false, "turkish": false}},
            "words": [{"text": "Öl", "span": place}], "secret_words": [], "message": "x", "dropped": [],
        },
        "found": [place], "elapsed_millis": 1500, "helped": true,
    });
    let game: Game = serde_json::from_value(save.clone()).unwrap();
    assert_eq!(
        (game.status(), game.view().message()),
        (Status::Won, Some("x"))
    );
    let again = serde_json::to_value(&game).unwrap();
    assert_eq!(serde_json::from_value::<Game>(again).unwrap(), game);
    save["version"] = json!(3);
    let error = serde_json::from_value::<Game>(save)
        .unwrap_err()
        .to_string();
    assert!(error.contains("format version 3"), "{error}");
}

#[test]
fn a_hint_works_after_the_reverse_of_its_word_was_found_inside_another() {
    let words = vec![
        Word::new("am", span(0, 0, 1, 0)),
        Word::new("ma", span(0, 2, 1, 2)),
        Word::new("cam", span(0, 4, 2, 4)),
    ];
    let grid = "amx\nxxx\nmax\nxxx\ncam".parse().unwrap();
    let mut game = Game::from_puzzle(Puzzle::new(grid, words).unwrap());
    game.apply(Action::Select(span(1, 4, 2, 4))).unwrap();
    let hint = game.hint().unwrap();
    let found = Event::Found {
        word: 1,
        span: hint.span,
    };
    assert_eq!(game.apply(Action::Select(hint.span)), Ok(vec![found]));
}

#[test]
fn what_no_list_can_hold_is_no_word_to_the_solver() {
    let grid: Grid = "r2d2".parse().unwrap();
    assert_eq!((grid.find("2").len(), grid.find("R2").len()), (0, 1));
    let heaped = format!("Ж{}", "\u{616}".repeat(30));
    assert_eq!(heaped.parse::<Grid>().unwrap().find(&heaped), []);
}
