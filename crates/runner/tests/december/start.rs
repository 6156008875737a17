//! `advent start`, and the example's answer from `advent read`.

use crate::scratch::Scratch;
use crate::server::Reply;

const CRATE: &str = "crates/puzzles/2026/day01-tall-ladders-mine";

fn page() -> Reply {
    Reply::ok(
        "<article><h2>--- Day 1: \"Tall\" Ladders ---</h2><pre><code>3\n7\n</code></pre>\
         <p>Of <em>2</em> ladders, the taller is <code><em>7</em></code>.</p></article>\
         <article><p>Stacked, they reach <code><em>10</em></code>.</p></article>",
    )
}

#[test]
fn one_command_brings_the_input_the_text_and_a_titled_crate() {
    let user = Scratch::workspace();
    user.site.will([Reply::ok("5\n"), page()]);
    user.run("start 1 -y 2026", 0).says("the taller is `7`").says("Write your solution in");
    assert_eq!(user.read("inputs/2026/day01/input.txt"), "5\n");
    assert!(user.read(&format!("{CRATE}/src/lib.rs")).contains(r#""\"Tall\" Ladders""#));

    let before = user.tree();
    user.run("start 1 -y 2026", 0).says("the taller is `7`");
    assert_eq!((user.tree(), user.site.requests().len()), (before, 2));
}

#[test]
fn a_failed_start_makes_no_crate_and_can_be_finished() {
    let user = Scratch::workspace();
    user.run("start 1 -y 9999", 1).says("--wait");
    user.run("start -y 2026", 2).says("give a day");
    user.site.will([Reply::ok("5\n"), Reply::dropped(), page()]);
    user.run("start 1 -y 2026", 1).says("no whole reply");
    assert!(!user.path(CRATE).exists() && user.site.requests().len() == 2);
    user.run("start 1 -y 2026", 0);
    assert!(user.path(CRATE).exists() && user.site.requests().len() == 3);
}

#[test]
fn an_emphasised_value_becomes_the_examples_answer() {
    let user = Scratch::workspace();
    user.site.will([Reply::ok("5\n"), page()]);
    user.run("start 1 -y 2026", 0).says("Emphasised in part 1, last first: 7  2");
    user.run("read 1 -y 2026 --answer 7", 1).says("--example N");
    user.run("read 1 -y 2026 --example 1", 0).says("7  2").says("--answer VALUE");
    user.run("read 1 -y 2026 --answer 2", 0);
    user.run("read 1 -y 2026 --answer 7", 1).says("--force");
    user.run("read 1 -y 2026 --example 1 --answer 7 --force", 0);
    user.run("read 1 -y 2026 --part 2 --answer -10", 0).says("does not emphasise");
    let listed = r#"Example::new(include_str!("../example.txt")).part_one("7").part_two("-10")"#;
    assert!(user.read(&format!("{CRATE}/src/examples.rs")).contains(listed));
}
