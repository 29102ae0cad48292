//! A calendar day, which names a daily game and dates a result.

use jiff::civil;

use crate::engine::board::{Rules, Seed};

/// The Julian day number of 1970-01-01.
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A calendar day, written `YYYY-MM-DD`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    derive_more::Display,
    derive_more::From,
    derive_more::FromStr,
)]
pub(crate) struct Date(civil::Date);

impl Date {
    pub(crate) fn day_before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    pub(crate) fn day_after(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    pub(crate) fn days_since(self, earlier: Self) -> i32 {
        (self.0.duration_since(earlier.0).as_hours() / 24) as i32
    }

    /// The seed of this day's game, the same in every time zone. The board is part of it, so that
    /// one board's number says nothing of another's.
    pub(crate) fn seed(self, rules: Rules) -> Seed {
        let julian_day = JULIAN_DAY_OF_1970 + self.days_since(Self(civil::date(1970, 1, 1)));
        let day = Seed(u64::from_le_bytes(*b"daily...")).child(julian_day.unsigned_abs().into());
        // Released daily games depend on the default board having the day's own seed.
        if rules == Rules::MARK4 {
            day
        } else {
            rules.to_string().bytes().map(u64::from).fold(day, Seed::child)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_across_a_leap_day() {
        let first: Date = "2000-02-28".parse().unwrap();
        let last: Date = "2000-03-01".parse().unwrap();
        assert_eq!([last.days_since(first), first.days_since(last)], [2, -2]);
        assert_eq!(first.day_after(), last.day_before());
    }

    #[test]
    fn only_real_dates_are_read() {
        for text in ["2001-02-29", "2001-13-01", "2001-01", "", "99999-01-01", "-1-01-01"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
