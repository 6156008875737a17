//! A year's calendar page.
//!
//! Each open day is a link, whose classes give its number and its stars:
//!
//! ```text
//! <a href="/2021/day/7" class="calendar-day7 calendar-verycomplete">
//! ```

use common::Event;
use html5gum::Token;

use crate::html::tokens;

/// The stars on each day of the event; `None` if the page is not its calendar.
pub(crate) fn stars(html: &str, event: Event) -> Option<Vec<usize>> {
    let mut stars = vec![0; event.days().into()];
    let mut is_calendar = false;
    for token in tokens(html) {
        let Token::StartTag(tag) = token else { continue };
        let Some(classes) = tag.attributes.get(b"class".as_slice()) else { continue };
        let classes = String::from_utf8_lossy(classes);
        let has = |name: &str| classes.split_whitespace().any(|class| class == name);
        // A finished year says so once, and need not mark its days.
        if has("calendar-perfect") {
            return Some(vec![2; stars.len()]);
        }
        let day_of = |class: &str| class.strip_prefix("calendar-day")?.parse::<usize>().ok();
        if let Some(day) = classes.split_whitespace().find_map(day_of) {
            let earned =
                if has("calendar-verycomplete") { 2 } else { has("calendar-complete").into() };
            let known = stars.get_mut(day.checked_sub(1)?)?;
            *known = earned.max(*known);
            is_calendar = true;
        }
    }
    is_calendar.then_some(stars)
}
