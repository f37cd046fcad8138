//! Calendar dates, for daily puzzles.

use core::fmt;

/// A day of the Gregorian calendar. The caller reads the clock and picks the time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "(u16, u8, u8)", into = "(u16, u8, u8)")
)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The calendar has no such day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("the calendar has no day {0}")]
pub struct DateError(Date);

impl Date {
    /// The date with this year, month (1 to 12) and day (from 1).
    ///
    /// # Errors
    ///
    /// If the calendar has no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let date = Self { year, month, day };
        if (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day) {
            Ok(date)
        } else {
            Err(DateError(date))
        }
    }

    /// The seed of the day: the date's digits, so 31 January 2027 gives `20270131`.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// Days since 1 January 1970, negative before it.
    pub fn day_number(self) -> i32 {
        let days_before = |year: i32| {
            let multiples = |of: i32| (year + of - 1) / of;
            365 * year + multiples(4) - multiples(100) + multiples(400)
        };
        let months: i32 = (1..self.month)
            .map(|month| i32::from(days_in(self.year, month)))
            .sum();
        days_before(self.year.into()) - days_before(1970) + months + i32::from(self.day) - 1
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl TryFrom<(u16, u8, u8)> for Date {
    type Error = DateError;

    fn try_from((year, month, day): (u16, u8, u8)) -> Result<Self, DateError> {
        Self::new(year, month, day)
    }
}

impl From<Date> for (u16, u8, u8) {
    fn from(date: Date) -> Self {
        (date.year, date.month, date.day)
    }
}
