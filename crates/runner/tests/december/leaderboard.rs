//! `advent leaderboard`.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Map, Value, json};
use site::{Clock, SystemClock};

use crate::scratch::{Scratch, TOKEN, finish};
use crate::server::Reply;

const SHOW: &str = "leaderboard 77 -y 2025";

fn member(id: u64, name: Option<&str>, score: u64, days: &Value) -> Value {
    json!({ "id": id, "name": name, "local_score": score, "completion_day_level": days })
}

fn board(members: &[Value]) -> Reply {
    let members: Map<_, _> = members.iter().map(|it| (it["id"].to_string(), it.clone())).collect();
    Reply::ok(json!({ "owner_id": "77", "members": members }).to_string())
}

fn alone(name: &str) -> Reply {
    board(&[member(77, Some(name), 0, &json!({}))])
}

fn four() -> Reply {
    let at = |time: Value| json!({ "get_star_ts": time });
    let best =
        json!({ "1": { "2": at(json!("20")), "1": at(json!(10)) }, "12": { "1": at(json!(30)) } });
    board(&[
        member(1, Some("idle"), 0, &json!({})),
        member(2, Some("late"), 4, &json!({ "2": { "1": at(json!(60)) } })),
        member(3, None, 4, &json!({ "3": { "1": at(json!(50)) } })),
        member(77, Some("best"), 12, &best),
    ])
}

fn cache(user: &Scratch) -> PathBuf {
    user.path("../.cache/advent/leaderboards")
}

/// The only copy that has been kept.
fn copy(user: &Scratch) -> PathBuf {
    let files = fs::read_dir(cache(user)).unwrap().map(|it| it.unwrap().path());
    let [copy] =
        files.filter(|it| it.extension().is_some()).collect::<Vec<_>>().try_into().unwrap();
    copy
}

#[test]
fn equal_scores_share_a_rank() {
    let user = Scratch::new();
    user.site.will([four()]);
    let table = "\
2025: private leaderboard 77

                             111
rank  score  stars  123456789012  name
   1     12      3  *..........+  best
   2      4      1  ..+.........  (anonymous user #3)
   2      4      1  .+..........  late
   4      0      0  ............  idle

* both stars   + one   . none
Fetched just now.
";
    assert_eq!(user.run(SHOW, 0).stdout, table);
    assert!(user.site.requests()[0].starts_with("GET /2025/leaderboard/private/view/77.json "));
}

#[test]
fn json_has_the_time_of_each_star() {
    let user = Scratch::new();
    user.site.will([four()]);
    let mut object: Value =
        serde_json::from_str(&user.run(&format!("{SHOW} --json"), 0).stdout).unwrap();
    let members = object["members"].take();
    let rest =
        json!({ "event": "2025", "id": 77, "owner_id": 77, "age_seconds": 0, "members": null });
    assert_eq!(object, rest);
    let mut times = [[None; 2]; 12];
    (times[0], times[11]) = ([Some(10), Some(20)], [Some(30), None]);
    let days = [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
    let best = json!({ "rank": 1, "id": 77, "name": "best", "score": 12, "stars": 3, "days": days, "times": times });
    assert_eq!([&members[0], &members[1]["name"]], [&best, &Value::Null]);
}

#[test]
fn a_name_stays_text_on_its_own_row() {
    for (name, shown) in [
        ("\x1b[2J\x07\u{9b}x", "␛[2J␇\u{fffd}x".to_owned()),
        ("a\r\n   1\tb\u{2028}c", "a 1 b c".into()),
        ("\u{202e}cba\u{2066}\u{fdd1}", "\u{fffd}cba\u{fffd}\u{fffd}".into()),
        ("[Log In]", "[Log In]".into()),
        (" \u{200b} ", "(anonymous user #77)".into()),
        (&"x".repeat(9999), "x".repeat(31) + "…"),
        (&"星".repeat(30), "星".repeat(15) + "…"),
        (&format!("e{}", "\u{301}".repeat(999)), format!("e{}…", "\u{301}".repeat(30))),
    ] {
        let user = Scratch::new();
        user.site.will([alone(name)]);
        user.run(SHOW, 0).says(&format!("name\n   1      0      0  ............  {shown}\n\n"));
        let json = user.run(&format!("{SHOW} --json"), 0).hides("\u{202e}").stdout.clone();
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["members"][0]["name"], name);
    }
}

#[test]
fn a_copy_serves_one_year_id_and_account_and_stays_out_of_git() {
    let user = Scratch::new();
    let before = user.tree();
    user.site.will([alone(TOKEN)]);
    user.run(SHOW, 0).says("[hidden]");
    user.run(SHOW, 0).says("[hidden]").says("s ago; it can be fetched again in 1");
    let kept = format!("{}{}", copy(&user).display(), fs::read_to_string(copy(&user)).unwrap());
    assert!(!kept.contains(TOKEN) && user.tree() == before);
    assert_eq!(fs::read_to_string(cache(&user).join(".gitignore")).unwrap(), "*\n");

    user.site.will(["other year", "other id", "other account"].map(alone));
    user.run("leaderboard 77 -y 2024", 0).says("other year");
    user.run("leaderboard 78 -y 2025", 0).says("other id");
    finish(user.command(SHOW).env("AOC_SESSION", "abcdef0123"), 0).says("other account");
    assert_eq!(user.site.requests().len(), 4);
}

#[test]
fn a_copy_that_is_old_damaged_or_from_the_future_is_fetched_again() {
    let user = Scratch::new();
    user.site.will([alone("first")]);
    user.run(SHOW, 0);
    let text = fs::read_to_string(copy(&user)).unwrap();
    let (now, json) = (SystemClock.now().as_secs(), text.split_once('\n').unwrap().1);
    fs::write(copy(&user), format!("{}\n{json}", now - 10 * 60 - 1)).unwrap();
    user.run(SHOW, 0).says("first").says("Fetched 10m ");

    let dated = [now - 15 * 60, now + 3600, u64::MAX].map(|time| format!("{time}\n{json}"));
    for text in dated.into_iter().chain([text[..30].into(), String::new()]) {
        fs::write(copy(&user), text).unwrap();
        user.site.will([alone("second")]);
        user.run(SHOW, 0).says("second").says("just now");
        user.run(SHOW, 0).says("second").says(" ago");
    }
    assert_eq!(user.site.requests().len(), 6);
}

#[test]
fn runs_at_the_same_time_make_one_request() {
    let user = Scratch::new();
    user.site.will([four()]);
    let runs = [0; 4].map(|_| user.command(SHOW).stdout(Stdio::null()).spawn().unwrap());
    assert_eq!(runs.map(|mut run| run.wait().unwrap().code()), [Some(0); 4]);
    assert_eq!(user.site.requests().len(), 1);
}

#[test]
fn a_cache_that_cannot_be_written_gets_a_note() {
    let user = Scratch::new();
    store::replace(&cache(&user), b"a file").unwrap();
    user.site.will([four()]);
    user.run(SHOW, 0).says("best").says("no copy was kept");
}

#[test]
fn a_failure_is_explained_and_not_kept() {
    let user = Scratch::new();
    let starred = |days: Value| board(&[member(1, None, 1, &days)]);
    for (reply, complaint) in [
        (Reply::status(302, ""), "you are not on it, or the session token in $AOC_SESSION"),
        (Reply::status(404, ""), "does not show you leaderboard 77"),
        (Reply::logged_out(), "does not accept the session token"),
        (Reply::ok("<h1>Back soon</h1>"), "Back soon"),
        (Reply::ok("[]"), "unexpected reply"),
        (starred(json!({ "13": { "1": { "get_star_ts": 1 } } })), "unexpected reply"),
        (starred(json!({ "1": { "0": { "get_star_ts": 1 } } })), "unexpected reply"),
        (starred(json!({ "1": { "1": { "get_star_ts": "soon" } } })), "unexpected reply"),
    ] {
        user.site.will([reply]);
        assert_eq!(user.run(SHOW, 1).says(complaint).stdout, "");
    }
    user.run("leaderboard 77-0a1b2c3d", 2).says("the part before the `-`");
    user.run("leaderboard ../../day/1", 2);
    assert_eq!(user.site.requests().len(), 8);
}
