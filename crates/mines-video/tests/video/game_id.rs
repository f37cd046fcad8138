//! Tatham's game IDs.

use mines_core::{Board, Config, FirstClick, Pos};
use mines_video::{GameId, GameIdError};

#[test]
fn an_id_is_read_in_each_of_its_forms() {
    let id: GameId = "9x9:7,8,mc0d6254bc6da9d1f40490".parse().unwrap();
    assert_eq!(id.board.mine_count(), 10);
    assert!(id.board.rate(Pos::new(7, 8)).unwrap().is_some());
    for text in [
        " 9n10aX1Y2:7,8,mC0D6254BC6DA9D1F40490\r\n",
        "https://example.org/puzzles/js/mines.html#9x9n10:7,8,mc0d6254bc6da9d1f40490",
    ] {
        assert!(GameId::is_like(text));
        assert_eq!(text.parse(), Ok(id.clone()));
    }
    let plain: GameId = "3x2:u84".parse().unwrap();
    assert_eq!(
        (plain.board.to_string(), plain.start),
        ("*..\n..*\n".into(), None)
    );
}

#[test]
fn an_id_of_any_size_comes_back() {
    for (width, height) in [(2, 1), (3, 3), (5, 2), (7, 3), (30, 16), (101, 99)] {
        let config = Config::custom(width, height, u32::from(width * height) / 3);
        let board = Board::generate(&config.first_click(FirstClick::Safe), 1).unwrap();
        let start = Some(config.centre());
        let id = GameId { board, start };
        assert_eq!(id.to_string().parse(), Ok(id));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let (found, expected) = (1, 2);
    for (text, error) in [
        ("9x9n10#12345", GameIdError::NoBoard),
        ("9x9:r10,u,abcdef", GameIdError::NoBoard),
        ("3x2:u8", GameIdError::Length { found, expected }),
        ("3x2:0,0,u84", GameIdError::Start(Pos::new(0, 0))),
        ("3x2:3,0,u84", GameIdError::Start(Pos::new(3, 0))),
        ("3x2:ué", GameIdError::Form),
        ("3x2", GameIdError::Form),
    ] {
        assert_eq!(text.parse::<GameId>(), Err(error), "{text}");
    }
    assert!(matches!(
        "0x2:m".parse::<GameId>(),
        Err(GameIdError::Board(_))
    ));
}
