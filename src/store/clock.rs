//! The time, in the player's own time zone.

use std::time::{Duration, SystemTime};

use jiff::ZonedDateTime;

use crate::game::Date;

pub(super) const MINUTES_IN_A_DAY: i16 = 24 * 60;

/// The source of the current time. The default is the system clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    stopped_at: Option<ZonedDateTime>,
}

/// A local date and time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LocalTime {
    pub(crate) date: Date,
    /// The minutes since midnight.
    pub(crate) minute: i16,
    /// The minutes by which the time zone is ahead of UTC.
    pub(crate) utc_offset: i16,
}

impl Clock {
    /// A clock that stays at a time such as `2030-01-01T17:00[America/Chicago]`.
    #[cfg(test)]
    pub(crate) fn stopped_at(time: &str) -> Self {
        Self { stopped_at: Some(time.parse().unwrap()) }
    }

    fn zoned(&self) -> ZonedDateTime {
        self.stopped_at.clone().unwrap_or_else(ZonedDateTime::now)
    }

    pub(crate) fn now(&self) -> LocalTime {
        let now = self.zoned();
        LocalTime {
            date: now.date().into(),
            minute: i16::from(now.hour()) * 60 + i16::from(now.minute()),
            utc_offset: (now.offset().seconds() / 60) as i16,
        }
    }

    pub(crate) fn today(&self) -> Date {
        self.now().date
    }

    /// The time to the next midnight. A day on which the clocks change is not 24 hours long.
    pub(crate) fn until_tomorrow(&self) -> Duration {
        let now = self.zoned();
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(Duration::ZERO, |midnight| now.duration_until(&midnight).unsigned_abs())
    }
}

/// The time since the Unix epoch, used to order saves.
pub(crate) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// Noon on a date, in UTC.
#[cfg(test)]
impl From<Date> for LocalTime {
    fn from(date: Date) -> Self {
        Self { date, minute: MINUTES_IN_A_DAY / 2, utc_offset: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_local_midnight() {
        let evening = Clock::stopped_at("2030-01-01T20:00[America/Chicago]");
        assert_eq!(evening.today().to_string(), "2030-01-01");
        assert_eq!((evening.now().minute, evening.now().utc_offset), (1200, -360));
        let before_summer_time = Clock::stopped_at("2030-03-10T01:00[America/Chicago]");
        assert_eq!(before_summer_time.until_tomorrow().as_secs(), 22 * 3600);
    }
}
