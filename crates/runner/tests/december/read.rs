//! `advent read`.

use crate::scratch::{Scratch, TOKEN};
use crate::server::{Reply, TOO_EARLY};

const READ: &str = "read 1 -y 2026";

#[test]
fn the_page_is_cached_until_part_one_is_solved() {
    let user = Scratch::new();
    user.site.will([Reply::page(&[])]);
    let first = user.run(READ, 0);
    first.says(
        "--- Day 1: Tall Ladders ---\n\nFind the *tallest* ladder.\n\n[block 1]\n    3\n    7\n",
    );
    first.says("   1    2 lines  3\n   2     1 line   3 < 7\n");
    assert_eq!(user.run(READ, 0).stdout, first.stdout);
    assert_eq!(user.run("read 1 -y 2026 --block 2", 0).stdout, " 3 < 7\n");
    user.run("read 1 -y 2026 --block 0", 2).says("has 2 code blocks");
    user.run("read 1 -y 2026 --part 2", 1).says("still locked");
    assert_eq!(user.site.requests().len(), 1);

    user.site.will([
        Reply::verdict("That's the right answer!"),
        Reply::dropped(),
        Reply::page(&["7"]),
    ]);
    user.run("submit 1 1 7 -y 2026", 0);
    user.run(READ, 0).says("from before part 2").says("Tall Ladders");
    user.run(READ, 0).says("Your answer was 7.").says("Now stack them.");
    let second = user.run("read 1 -y 2026 --part 2", 0);
    second.says("[block 3]").says("Code blocks\n   3 ").says("--part 2 --example N");
    assert!(second.stdout.starts_with("--- Part Two"));
    assert_eq!(user.site.requests().len(), 4);
}

#[test]
fn refresh_saves_what_was_earned_in_the_browser() {
    let user = Scratch::new();
    user.write("inputs/2026/day01/input.txt", "7\n");
    user.site.will([Reply::page(&[]), Reply::page(&["7"])]);
    user.run(READ, 0);
    user.run("read 1 -y 2026 --refresh", 0).says("Now stack them.");
    assert_eq!(user.read("inputs/2026/day01/input.toml"), "part1 = \"7\"\n");
}

#[test]
fn a_block_becomes_the_example() {
    let (user, example) = (Scratch::workspace(), "crates/puzzles/2026/day01-a/example.txt");
    user.site.will([Reply::page(&["7"])]);
    user.run("read 1 -y 2026 --example 1", 2).says("`advent new 1 --year 2026`");
    user.run("new 1 -y 2026 --name a", 0);
    user.run("read a --example 1", 0);
    user.run("read a --example 2 --answer 5", 0).says("example3.txt's answer to part 1");
    user.run("read a --example 2", 0).says("example3.txt").says("--example N --answer VALUE");
    user.run("read a --example 3 --part 2", 0);
    assert_eq!(
        [user.read(example), user.read(&example.replace(".txt", "2.txt"))],
        ["3\n7\n", "1\n2\n"]
    );
    let list = || user.read(&example.replace("example.txt", "src/examples.rs"));
    user.run("read a --answer 70", 0);
    assert!(list().contains("\"70\""));
    assert_eq!(user.read(&example.replace(".txt", "3.txt")), " 3 < 7\n");
    user.run("read a --example 3 --force", 0);
    assert!(!list().contains("\"70\""), "the answer went with its example");
    assert!(list().contains(r#"example3.txt")).part_one("5")"#));
    assert_eq!(user.read(example), "1\n2\n");

    user.write(&example.replace("example.txt", "src/examples.rs"), "// Moved elsewhere.");
    user.run("read a --example 1 --force", 1).says("its answers cannot be dropped");
    assert_eq!(user.read(example), "1\n2\n");
}

#[test]
fn inline_code_is_offered_where_part_one_has_no_block() {
    let (user, example) = (Scratch::workspace(), "crates/puzzles/2026/day01-a/example.txt");
    user.site.will([Reply::ok(
        "<article><ul><li><code>|</code> is a rung.</li></ul><p>For example:</p><ul>\
         <li><code>&lt;|</code> and <code>|&gt;</code> have <code>1</code> rung, and are <code>2</code> high.\
         </ul></article><article><pre>||</pre><p>Suppose <code>|||</code>.</p></article>",
    )]);
    let list =
        "Inline examples\n   2  part 1  <|\n   3  part 1  |>\n   4  part 1  |\n   5  part 2  |||\n";
    user.run(READ, 0).says("   1     1 line  ||\n").says(list);
    user.run("new 1 -y 2026 --name a", 0);
    user.run("read a --example 6", 2).says("1 code block and 4 inline examples");
    user.run("read a --example 3", 0).says("After the example, last first: 2  1");
    user.run("read a --answer 2", 0).hides("does not emphasise");
    assert_eq!(user.read(example), "|>\n");
}

#[test]
fn inline_code_beside_a_block_is_listed_on_request() {
    let user = Scratch::new();
    user.site
        .will([Reply::ok("<article><pre>map</pre><p>For example, <code>ab</code>.</article>")]);
    user.run(READ, 0).hides("Inline examples");
    user.run("read 1 -y 2026 --inline", 0).says("Inline examples\n   2  part 1  ab\n");
}

#[test]
fn an_input_that_the_page_gives_is_shown() {
    let user = Scratch::new();
    user.site.will([Reply::ok("<article>Go.</article><p>Your puzzle input is <code>ab</code>.")]);
    user.run(READ, 0).says("Your puzzle input is `ab`.");
}

#[test]
fn only_a_puzzle_is_cached() {
    for (reply, complaint) in [
        (Reply::status(302, ""), "`session` cookie"),
        (Reply::logged_out(), "`session` cookie"),
        (Reply::status(404, TOO_EARLY), "has not unlocked"),
        (Reply::ok("<p>Back soon</p>"), "Back soon"),
        (Reply::ok(format!("<article>&#53;{}</article>", &TOKEN[1..])), "[hidden]"),
    ] {
        let user = Scratch::new();
        let before = user.tree();
        user.site.will([reply]);
        user.run(READ, 1).says(complaint);
        assert_eq!(user.tree(), before);
    }
}

#[test]
fn the_text_is_wrapped_and_holds_no_escape_code_or_token() {
    let user = Scratch::new();
    let words = "rung ".repeat(40);
    user.site
        .will([Reply::ok(format!("<article>{words}{TOKEN}<pre>\x1b[31m&#7;red</pre></article>"))]);
    let output = user.run(READ, 0);
    output.says("rung [hidden]").says("␛[31m␇red");
    assert!(output.stdout.lines().all(|line| line.chars().count() <= 80));
    assert!(!user.read("inputs/2026/day01/puzzle-cache.html").contains(TOKEN));
}
