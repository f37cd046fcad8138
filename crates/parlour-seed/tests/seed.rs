//! The values that seeds, texts and dates give.

use parlour_seed::{Date, Stream, from_text};
use rand::SeedableRng;
use rand::distr::{Distribution, Uniform};

#[test]
fn golden_draws() {
    let mut stream = Stream::new(42);
    assert_eq!(stream.next_u64(), 12_578_764_544_318_200_737);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    stream.shuffle(&mut items);
    assert_eq!(items, [0, 5, 3, 7, 2, 4, 6, 1]);
    assert_eq!(Stream::lane(42, 1).next_u32(), 2_378_819_728);
}

#[test]
fn bounded_draws_match_rand_uniform() {
    for bound in [1, 2, 6, 480, 3 << 30, u32::MAX] {
        let mut ours = Stream::new(7);
        let mut theirs = rand_chacha::ChaCha8Rng::seed_from_u64(7);
        let uniform = Uniform::new(0, bound).unwrap();
        for _ in 0..1000 {
            assert_eq!(ours.below(bound), uniform.sample(&mut theirs));
        }
    }
}

#[test]
fn nothing_to_draw_from() {
    assert_eq!(Stream::new(1).below(0), 0);
    assert_eq!(Stream::new(1).choose::<u8>(&[]), None);
}

#[test]
fn a_saved_stream_draws_on() {
    for drawn in [0, 1, 63, 64, 65, 1000] {
        let mut stream = Stream::lane(u64::MAX, 3);
        for _ in 0..drawn {
            stream.next_u32();
        }
        let json = serde_json::to_string(&stream).unwrap();
        let bytes = postcard::to_allocvec(&stream).unwrap();
        let mut from_json: Stream = serde_json::from_str(&json).unwrap();
        let mut from_bytes: Stream = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(from_json, stream);
        let next = stream.next_u64();
        assert_eq!((from_json.next_u64(), from_bytes.next_u64()), (next, next));
    }
}

#[test]
fn large_numbers_are_strings_in_json() {
    #[derive(serde::Serialize, serde::Deserialize)]
    struct U64(#[serde(with = "parlour_seed::portable")] u64);

    let json = |value| serde_json::to_string(&U64(value)).unwrap();
    assert_eq!(json((1 << 53) - 1), "9007199254740991");
    assert_eq!(json(1 << 53), "\"9007199254740992\"");
    assert!(serde_json::from_str::<U64>("-1").is_err());
}

#[test]
fn texts_give_fnv_hashes() {
    assert_eq!(from_text(" Foobar "), 0x8594_4171_f739_67e8);
    assert_eq!(from_text("18446744073709551615"), u64::MAX);
}

#[test]
fn dates_follow_the_calendar() {
    assert_eq!(Date::new(2027, 1, 31).unwrap().seed(), 20_270_131);
    assert_eq!(Date::new(1970, 1, 1).unwrap().day_number(), 0);
    assert_eq!(Date::new(2000, 3, 1).unwrap().day_number(), 11_017);
    let error = Date::new(2100, 2, 29).unwrap_err();
    assert_eq!(error.to_string(), "the calendar has no day 2100-02-29");

    let days = (1896..2105).flat_map(|year| {
        (0..14).flat_map(move |month| (0..33).flat_map(move |day| Date::new(year, month, day)))
    });
    let numbers: Vec<i32> = days.map(Date::day_number).collect();
    assert!(numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
}
