//! Clocks, and when each day unlocks.

use std::fmt;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use common::Event;

/// The time, and a way to let it pass.
pub trait Clock: fmt::Debug + Send + Sync {
    /// The time since 1970 began, in UTC.
    fn now(&self) -> Duration;
    /// Returns after this long.
    fn sleep(&self, time: Duration);
}

/// This computer's clock.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// A day that the site has, or will have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u16,
    number: u8,
}

/// A wait runs over by this much, in case our clock is a little ahead of the site's.
const MARGIN: Duration = Duration::from_secs(1);

impl Day {
    /// That day of that year, if there is one.
    pub fn new(year: u16, number: u8) -> Result<Self> {
        ensure!(year >= Event::FIRST_YEAR, "Advent of Code began in {}", Event::FIRST_YEAR);
        let days = Event::Year(year).days();
        ensure!((1..=days).contains(&number), "{year} has days 1 to {days}");
        Ok(Self { year, number })
    }

    /// During an event, the day that unlocked in the last 24 hours. For somebody who `will_wait`,
    /// it is the day whose unlock is nearest, up to 24 hours either way.
    pub fn current(clock: &dyn Clock, will_wait: bool) -> Option<Self> {
        // The mean Gregorian year, which is exact enough in December.
        const YEAR: u64 = 31_556_952;
        let now = clock.now();
        let year = u16::try_from(1970 + now.as_secs() / YEAR).ok()?;
        let days = (1..).map_while(|number| Self::new(year, number).ok());
        let distance = |day: &Self| day.unlocks().abs_diff(now);
        let open = days.filter(|day| will_wait || day.unlocks() <= now);
        open.min_by_key(distance).filter(|day| distance(day) < Duration::from_hours(24))
    }

    /// Day 1 of the latest event that has begun.
    pub fn latest_opening(clock: &dyn Clock) -> Option<Self> {
        let openings = (Event::FIRST_YEAR..u16::MAX).map(|year| Self { year, number: 1 });
        openings.take_while(|day| day.locked_for(clock).is_none()).last()
    }

    /// Every day of its year, in order.
    pub fn whole_year(self) -> impl Iterator<Item = Self> {
        (1..=self.event().days()).map(move |number| Self { number, ..self })
    }

    /// Its year.
    pub fn event(self) -> Event {
        Event::Year(self.year)
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.number
    }

    /// Whether it ends its year, and so has no second answer.
    pub fn is_last(self) -> bool {
        self.number == self.event().days()
    }

    /// 05:00 UTC on its day in December, as a time since 1970.
    ///
    /// ```
    /// assert_eq!(site::Day::new(2021, 1)?.unlocks().as_secs(), 1_638_334_800);
    /// # anyhow::Ok(())
    /// ```
    pub fn unlocks(self) -> Duration {
        const JANUARY_TO_NOVEMBER: u64 = 334;
        let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
        let year = u64::from(self.year);
        let days = (year - 1970) * 365 + leap_days(year) - leap_days(1969) + JANUARY_TO_NOVEMBER;
        Duration::from_hours((days + u64::from(self.number) - 1) * 24 + 5)
    }

    /// How long it stays locked; `None` once it is open.
    pub fn locked_for(self, clock: &dyn Clock) -> Option<Duration> {
        self.unlocks().checked_sub(clock.now()).filter(|left| !left.is_zero())
    }

    /// Sleeps until just after the unlock, calling `tick` each second with the time that is left.
    pub fn wait(self, clock: &dyn Clock, mut tick: impl FnMut(Duration)) {
        // The clock is read afresh each time, as a sleep does not count time spent suspended.
        let left = || (self.unlocks() + MARGIN).checked_sub(clock.now());
        while let Some(left) = left().filter(|left| !left.is_zero()) {
            tick(left.saturating_sub(MARGIN));
            clock.sleep(left.min(Duration::from_secs(1)));
        }
    }

    pub(crate) fn path(self) -> String {
        format!("/{}/day/{}", self.year, self.number)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.number)
    }
}

/// A wait, rounded up to whole seconds.
///
/// ```
/// assert_eq!(site::spell(std::time::Duration::from_millis(3_629_500)), "1h 30s");
/// ```
pub fn spell(wait: Duration) -> String {
    let all = wait.as_secs().saturating_add(u64::from(wait.subsec_nanos() > 0));
    let units =
        [(all / 86_400, 'd'), (all / 3600 % 24, 'h'), (all / 60 % 60, 'm'), (all % 60, 's')];
    let shown = units.iter().filter(|&&(count, unit)| count > 0 || (all, unit) == (0, 's'));
    common::text::join(shown.map(|(count, unit)| format!("{count}{unit}")), " ")
}
