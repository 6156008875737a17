//! `advent download`.

use std::fs;

use crate::scratch::{Scratch, TOKEN, finish};
use crate::server::{PLEASE_LOG_IN, Reply, Server, TOO_EARLY};

const DOWNLOAD: &str = "download 1 -y 2026";
const INPUT: &str = "inputs/2026/day01/input.txt";
const ANSWERS: &str = "inputs/2026/day01/input.toml";

#[test]
fn the_input_is_saved_byte_for_byte_and_once() {
    let (user, input) = (Scratch::new(), b"  <<1>>\r\n\xff \n\n");
    user.site.will([Reply::ok(input), Reply::page(&["7", "10"])]);
    user.run(DOWNLOAD, 0).says("Next: advent read 1 --year 2026");
    assert_eq!(fs::read(user.path(INPUT)).unwrap(), input);
    assert_eq!(user.read(ANSWERS), "part1 = \"7\"\npart2 = \"10\"\n");

    user.run(DOWNLOAD, 0).says("Already saved");
    let [first, second] = user.site.requests().try_into().unwrap();
    assert!(first.starts_with("GET /2026/day/1/input ") && second.starts_with("GET /2026/day/1 "));
    let first = first.to_lowercase();
    assert!(first.contains(&format!("\ncookie: session={TOKEN}\r")), "{first}");
    assert!(first.contains("\nuser-agent: advent/") && first.contains("(me@example.com)"));
}

#[test]
fn no_failure_saves_anything_or_is_retried() {
    let raw = |text: &str| Reply::Raw(text.into());
    for (reply, complaint) in [
        (Reply::status(400, PLEASE_LOG_IN), "does not accept the session token in $AOC_SESSION"),
        (Reply::ok(PLEASE_LOG_IN), "`session` cookie"),
        (Reply::status(302, ""), "`session` cookie"),
        (Reply::logged_out(), "`session` cookie"),
        (Reply::status(301, ""), "status 301"),
        (Reply::status(404, TOO_EARLY), "has not unlocked"),
        (Reply::status(500, format!("\x1b[2J oops {}", TOKEN.to_uppercase())), "oops [hidden]"),
        (Reply::status(500, "<h1>Internal Server Error</h1>"), "malformed session token"),
        (Reply::ok("<!DOCTYPE html><p>Hotel network"), "Hotel network"),
        (Reply::ok("<h1>Back soon</h1>"), "Back soon"),
        (Reply::ok(format!("you sent {TOKEN}")), "you sent [hidden]"),
        (Reply::ok("Internal Server Error"), "Internal Server Error"),
        (Reply::ok("503 Service Temporarily Unavailable\n"), "Unavailable"),
        (Reply::ok("error code: 1020"), "1020"),
        (Reply::ok(r#"{"message":"Too Many Requests"}"#), "Too Many"),
        (Reply::ok("<?xml version='1.0'?><Error>No such key</Error>"), "No such key"),
        (Reply::ok("We'll be right back!\n"), "right back"),
        (Reply::ok(b"\x1f\x8b\x08\0\0"), "status 200"),
        (Reply::ok(""), "(no text)"),
        (Reply::ok(vec![b'1'; (4 << 20) + 1]), "4 MiB"),
        (Reply::dropped(), "no whole reply"),
        (raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1\n"), "no whole reply"),
        (
            raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n1\n\r\n"),
            "no whole reply",
        ),
    ] {
        let user = Scratch::new();
        let before = user.tree();
        user.site.will([reply]);
        user.run(DOWNLOAD, 1).says(complaint);
        assert_eq!((user.tree(), user.site.requests().len()), (before, 1), "{complaint}");
    }
}

#[test]
fn some_mistakes_need_no_request() {
    let user = Scratch::new();
    user.run("download 1 -y 9999", 1).says("unlocks in").says("--wait");
    user.run("download 13 -y 2025", 2).says("days 1 to 12");
    user.run("download 1 -y practice", 2).says("not on adventofcode.com");
    finish(user.command(DOWNLOAD).env_remove("AOC_SESSION"), 1).says("~/.adventofcode.session");
    let mut waiting = user.command("download 1 -y 9999 --wait");
    finish(waiting.env_remove("ADVENT_CONTACT"), 1).says("$ADVENT_CONTACT is not set");
    let disguised = user.site.url.replace("//", "//me@");
    finish(user.command(DOWNLOAD).env("ADVENT_SITE_URL", disguised), 1).says("loopback");
    assert!(user.site.requests().is_empty());
}

#[test]
fn the_sites_answer_replaces_a_saved_one_but_only_force_replaces_an_input() {
    let user = Scratch::new();
    user.write(ANSWERS, "part1 = 5 # mine\n");
    user.site.will([Reply::ok("1\n"), Reply::page(&["7"])]);
    user.run(DOWNLOAD, 0).says("in place of 5");
    assert_eq!(user.read(ANSWERS), "part1 = \"7\" # mine\n");

    user.write(INPUT, PLEASE_LOG_IN);
    user.run(DOWNLOAD, 1).says("not an input").says("--force");
    user.site.will([Reply::status(500, "")]);
    user.run("download 1 -y 2026 --force", 1);
    assert_eq!(user.read(INPUT), PLEASE_LOG_IN);

    user.site.will([Reply::ok("2\n"), Reply::page(&["7"])]);
    user.run("download 1 -y 2026 --force", 0);
    assert_eq!([user.read(INPUT), user.read(ANSWERS)], ["2\n", "part1 = \"7\" # mine\n"]);
}

#[test]
fn a_replaced_input_is_put_aside_with_all_that_held_for_it() {
    let (user, force) = (Scratch::new(), "download 1 -y 2026 --force");
    let too_high = Reply::verdict("That's not the right answer; your answer is too high.");
    user.site.will([Reply::ok("1\n"), Reply::page(&["7"]), too_high]);
    user.run(DOWNLOAD, 0);
    user.run("submit 1 2 10 -y 2026", 1);
    let names = ["input.txt", "input.toml", "guesses.toml", "puzzle-cache.html"];
    let read = |folder| names.map(|name| user.read(&format!("inputs/2026/day01/{folder}/{name}")));
    let old = read(".");

    user.site.will([Reply::ok("1\n"), Reply::dropped()]);
    user.run(force, 0);
    assert!(read(".") == old && !user.path("inputs/2026/day01/replaced").exists());

    user.site.will([Reply::ok("2\n"), Reply::dropped()]);
    user.run(force, 0).says("The old input differs");
    assert_eq!((read("replaced/1"), user.read(INPUT)), (old, "2\n".into()));
    assert!(!user.path(ANSWERS).exists());
    user.site.will([(); 2].map(|()| Reply::verdict("That's the right answer")));
    user.run("submit 1 1 8 -y 2026", 0);
    user.run("submit 1 2 11 -y 2026", 0);

    user.site.will([Reply::ok("3\n"), Reply::page(&["9"])]);
    user.run(force, 0);
    assert_eq!(user.read(ANSWERS), "part1 = \"9\"\n");
    assert_eq!(user.read("inputs/2026/day01/replaced/2/input.txt"), "2\n");
    assert!(!user.run("verify", 1).stdout.contains("unchecked"));
}

#[test]
fn an_input_stays_if_its_answers_cannot_go_with_it() {
    let user = Scratch::new();
    user.write(INPUT, "1\n");
    user.write(ANSWERS, "part1 = 5\n");
    let mut permissions = fs::metadata(user.path(ANSWERS)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(user.path(ANSWERS), permissions).unwrap();
    user.site.will([Reply::ok("2\n")]);
    user.run("download 1 -y 2026 --force", 1).says("read-only");
    assert_eq!([user.read(INPUT), user.read(ANSWERS)], ["1\n", "part1 = 5\n"]);
}

#[test]
fn advice_on_a_bad_token_names_the_place_that_it_came_from() {
    for status in [302, 500] {
        let user = Scratch::new();
        user.site.will([(); 2].map(|()| Reply::status(status, "")));
        let mut command = user.command(DOWNLOAD);
        command.env_remove("AOC_SESSION").env("ADVENT_OF_CODE_SESSION", TOKEN);
        finish(&mut command, 1).says("Set $ADVENT_OF_CODE_SESSION to that value");
        user.write("aocd/token", TOKEN);
        command.env_remove("ADVENT_OF_CODE_SESSION").env("AOCD_DIR", "aocd");
        finish(&mut command, 1).says("Save that value in aocd");
    }
}

#[cfg(unix)]
#[test]
fn not_even_force_replaces_a_broken_link() {
    let user = Scratch::new();
    fs::create_dir_all(user.path("inputs/2026/day01")).unwrap();
    std::os::unix::fs::symlink("unmounted", user.path(ANSWERS)).unwrap();
    user.site.will([Reply::ok("1\n"), Reply::page(&["7"])]);
    user.run("download 1 -y 2026 --force", 0).says("7 was not saved").says("link to unmounted");
    fs::rename(user.path(ANSWERS), user.path(INPUT)).unwrap();
    user.run("download 1 -y 2026 --force", 1).says("link to unmounted");
    assert!(user.path(INPUT).is_symlink() && user.site.requests().len() == 2);
}

#[test]
fn a_new_inputs_folder_keeps_itself_out_of_git() {
    let user = Scratch::new();
    user.site.will([Reply::ok("1\n"), Reply::status(500, "")]);
    user.run("download 1 -y 2026 --inputs mine", 0).says("the page was not fetched");
    assert_eq!(user.read("mine/2026/day01/input.txt"), "1\n");
    assert!(user.read("mine/.gitignore").contains("\n*\n"));
}

#[test]
fn whatever_comes_from_the_site_gives_an_existing_folder_a_gitignore() {
    for (command, reply) in [
        (DOWNLOAD, Reply::ok("1\n")),
        ("download 1 -y 2026 --force", Reply::ok("1\n")),
        ("read 1 -y 2026", Reply::page(&[])),
        ("submit 1 1 7 -y 2026", Reply::verdict("That's the right answer")),
    ] {
        let user = Scratch::new();
        user.write("inputs/theirs.txt", "");
        user.write(if command == DOWNLOAD { ANSWERS } else { INPUT }, "# 2\n");
        user.site.will([reply]);
        user.run(command, 0);
        assert!(user.path("inputs/.gitignore").is_file(), "{command}");
    }
}

#[test]
fn loopback_bypasses_a_proxy() {
    let (user, proxy) = (Scratch::new(), Server::start());
    user.site.will([Reply::ok("1\n"), Reply::page(&[])]);
    finish(user.command(DOWNLOAD).env("ALL_PROXY", &proxy.url), 0);
    assert!(proxy.requests().is_empty());
}

#[test]
fn an_input_of_one_number_is_saved_and_solved() {
    let user = Scratch::new();
    user.site.will([Reply::ok("1024\n"), Reply::page(&["31"])]);
    user.run("download 3 -y 2017", 0);
    user.run("day 3 -y 2017", 0).says("input.txt").says("as expected");
}
