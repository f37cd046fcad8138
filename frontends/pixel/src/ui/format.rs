//! Times, scores and messages as the player reads them.

/// A running time, such as `1:05`.
pub fn clock_face(millis: u64) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// A finishing time: `9.50 s`, or from 100 seconds on `1:40.00`.
pub fn exact_time(millis: u64) -> String {
    match (millis / 1000, millis % 1000 / 10) {
        (seconds @ ..100, hundredths) => format!("{seconds}.{hundredths:02} s"),
        (_, hundredths) => format!("{}.{hundredths:02}", clock_face(millis)),
    }
}

/// A score, such as `12,400`.
pub fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// An error with a capital and a full stop.
pub fn sentence(error: impl ToString) -> String {
    capitalised(error) + "."
}
