//! The word of a day.

use std::collections::BTreeSet;

use parlour_game::Game as _;
use wordguess_core::{Config, Date, Game, Word, WordList};

fn days(year: u16) -> impl Iterator<Item = Date> {
    (1..=12).flat_map(move |month| (1..=31).flat_map(move |day| Date::new(year, month, day)))
}

fn year_of(config: &Config) -> Vec<Word> {
    days(2027).map(|day| Word::daily(config, day)).collect()
}

#[test]
fn a_date_and_its_seed_give_one_word() {
    for config in [Config::default(), Config::default().salt(7)] {
        for day in days(2028).step_by(9) {
            let seeded = Game::new(config.clone(), day.seed()).unwrap();
            let daily = Game::daily(config.clone(), day).unwrap();
            assert_eq!(seeded.answer(), daily.answer());
        }
    }
}

#[test]
fn a_salt_gives_another_order_and_is_not_shared() {
    let salted = Config::default().salt(u64::MAX);
    let (public, secret) = (year_of(&Config::default()), year_of(&salted));
    assert!(public.iter().zip(&secret).filter(|(a, b)| a == b).count() < 4);
    assert_eq!(BTreeSet::from_iter(&secret).len(), 365);
    let game = Game::new(salted, 20_270_131).unwrap();
    assert!(game.origin().is_none() && game.is_from_seed());
    let saved = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
}

#[test]
fn added_answers_change_no_earlier_day_and_all_get_their_turn() {
    let english = WordList::english_1();
    let words = Vec::from_iter(english.answers().step_by(29).take(60));
    let date = |day| days(2027).nth(day).unwrap();
    let first = WordList::new(&words[30..], &words[..5]).unwrap();
    let second = first.extended(&words[..20], date(100)).unwrap();
    let third = second.extended(&words[15..35], date(200)).unwrap();
    let bytes = postcard::to_allocvec(&third).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(&third));

    let [a, b, c] = [first, second, third].map(|it| year_of(&Config::custom(it).salt(3)));
    assert!(a[..100] == b[..100] && b[..200] == c[..200]);
    assert_eq!(BTreeSet::from_iter(&c[200..260]).len(), 60);
    assert!(c.windows(30).all(|it| BTreeSet::from_iter(it).len() == 30));
}
