//! `advent stars`.

use serde_json::{Value, json};
use site::{Day, SystemClock};

use crate::scratch::{Scratch, finish};
use crate::server::Reply;

/// A calendar page whose first days have these stars. The last day is at the top.
fn calendar(header: &str, class: &str, stars: &[usize]) -> Reply {
    let link = |(index, &stars): (usize, &usize)| {
        let (day, class) = (index + 1, ["", " calendar-complete", " calendar-verycomplete"][stars]);
        format!(
            "<a href='/day/{day}' class='calendar-day{day}{class}'>~*~ \
             <span class='calendar-day'>{day}</span> <span class='calendar-mark-complete'>*</span>\
             <span class='calendar-mark-verycomplete'>*</span></a>"
        )
    };
    let links = common::text::join(stars.iter().enumerate().rev().map(link), "\n");
    Reply::ok(format!(
        "<header>{header}</header><main><style>.calendar-perfect a.calendar-day9 {{}}</style>\
         <pre class='calendar {class}'><span class='calendar-day12'>12</span>\n{links}</pre></main>"
    ))
}

#[test]
fn the_calendar_has_its_years_days() {
    let user = Scratch::new();
    user.site.will([0, 1].map(|_| calendar("[Log Out]", "", &[2, 2, 1, 0, 2, 1])));
    assert_eq!(
        user.run("stars -y 2025", 0).stdout,
        "2025: 8 of 24 stars\n\n \
         1 **    2 **    3 *.    4 ..    5 **\n \
         6 *.    7 ..    8 ..    9 ..   10 ..\n\
         11 ..   12 ..\n"
    );
    user.run("stars -y 15", 0).says("2015: 8 of 50 stars").says("24 ..   25 ..\n");
    assert!(user.site.requests()[1].starts_with("GET /2015 "));
}

#[test]
fn json_has_every_day_and_a_finished_year_needs_no_marks() {
    let user = Scratch::new();
    user.site.will([calendar("", "", &[2, 1]), calendar("", "calendar-perfect", &[0; 12])]);
    let object = || serde_json::from_str::<Value>(&user.run("stars -y 2025 --json", 0).stdout);
    let days = [2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(object().unwrap(), json!({ "event": "2025", "stars": 3, "days": days }));
    assert_eq!(object().unwrap()["stars"], 24);
}

#[test]
fn the_year_is_the_latest_unless_one_is_named() {
    let user = Scratch::new();
    user.site.will([0, 1].map(|_| calendar("", "", &[1])));
    let latest = Day::latest_opening(&SystemClock).unwrap().event();
    user.run("stars", 0).says(&format!("{latest}: 1 of 24"));
    finish(user.command("stars").env("AOC_YEAR", "2019"), 0).says("2019: 1 of 50");
    user.run("stars -y 2098", 1).says("2098 day 1 unlocks in");
    user.run("stars -y practice", 2);
    assert_eq!(user.site.requests().len(), 2);
}

#[test]
fn no_failure_passes_for_a_year_without_stars() {
    for (reply, complaint) in [
        (calendar("<a>[Log In]</a>", "", &[0; 12]), "does not accept the session token"),
        (Reply::status(302, ""), "does not accept the session token"),
        (Reply::status(404, ""), "has not unlocked"),
        (Reply::ok("<h1>Hotel network</h1>"), "Hotel network"),
        (calendar("", "", &[1; 13]), "unexpected reply"),
    ] {
        let user = Scratch::new();
        user.site.will([reply]);
        assert_eq!(user.run("stars -y 2025", 1).says(complaint).stdout, "");
    }
}
