//! Days in a row on which the daily game, or the daily puzzle, was solved.

use crate::store::{LocalTime, clock::MINUTES_IN_A_DAY};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) played: u64,
    /// The run that ends today, or yesterday while today's game is still to be played.
    pub(crate) current: u64,
    pub(crate) best: u64,
    pub(crate) is_today_done: bool,
}

/// The result of one day. `time` has the game's own date, so its minute may be past midnight.
#[derive(Clone, Copy, Debug)]
pub(super) struct DailyResult {
    pub(super) time: LocalTime,
    pub(super) is_solved: bool,
}

impl Streak {
    pub(super) fn of(mut days: Vec<DailyResult>, now: LocalTime) -> Self {
        days.sort_by_key(|day| day.time.date);
        let mut streak = Self::default();
        let mut previous = None;
        for day in days {
            let goes_on = previous.is_some_and(|previous| misses_no_day(previous, day.time));
            let before = if goes_on { streak.current } else { 0 };
            streak.current = if day.is_solved { before + 1 } else { 0 };
            streak.best = streak.best.max(streak.current);
            streak.played += 1;
            streak.is_today_done |= day.time.date == now.date;
            previous = Some(day.time);
        }
        if previous.is_some_and(|last| !misses_no_day(last, now)) {
            streak.current = 0;
        }
        streak
    }
}

/// Whether no whole day lies between the two times. Travelling east can skip a date, so it is
/// enough that they fall on consecutive days in either time zone.
fn misses_no_day(earlier: LocalTime, later: LocalTime) -> bool {
    let eastwards = i32::from(later.utc_offset) - i32::from(earlier.utc_offset);
    let day_of = |minute: i32| minute.div_euclid(MINUTES_IN_A_DAY.into());
    let gap = later.date.days_since(earlier.date);
    let gap_in_first_zone = gap + day_of(i32::from(later.minute) - eastwards);
    let gap_in_second_zone = gap - day_of(i32::from(earlier.minute) + eastwards);
    gap <= 1 || (eastwards > 0 && gap_in_first_zone.min(gap_in_second_zone) <= 1)
}
