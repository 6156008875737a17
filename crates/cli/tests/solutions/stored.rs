//! The commands that work on stored inputs take the user's solution first, and say so.

use std::net::TcpListener;

use crate::{Tests, User, tests};

pub const TESTS: Tests = tests![
    stored_inputs_meet_the_users_solution_and_their_own_settings,
    submit_sends_the_users_answer_unless_told_otherwise,
];

const INPUT: &str = "inputs/2021/day01/input.txt";

fn stored_inputs_meet_the_users_solution_and_their_own_settings(user: &User) {
    user.write(INPUT, "8");
    user.write("inputs/2021/day01/input.toml", "part1 = 24\npart2 = -8\n[set]\nfactor = 3\n");
    user.run("verify", 1).prints("your solution `second`").prints("expected -8, actual -7");
    user.run("verify first", 0).prints("your solution `first`");
    user.run("all --solution first", 0).prints("24 ✓").prints("your solution `first`");
    user.run("time 1 --solution first --save-baseline old", 0).prints("first");
    user.run("time 1 --solution builtin --baseline old", 0).prints("(was first)");
    user.run("save 1", 1).says("answers from your solution `second`");
}

fn submit_sends_the_users_answer_unless_told_otherwise(user: &User) {
    let site = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", site.local_addr().unwrap());
    std::thread::spawn(move || site.incoming().for_each(drop));
    user.write(INPUT, "8");
    for (arguments, whose, answer) in [
        ("submit 1 2", "from your solution `second`", "Sending -7"),
        ("submit first 2", "from your solution `first`", "Sending -8"),
        ("submit 1 2 --solution builtin --yes", "not from one of yours", "Sending -8"),
    ] {
        let mut command = user.command(arguments);
        command.env("ADVENT_SITE_URL", &url).env("ADVENT_SITE_GAP_MS", "0");
        command.env("AOC_SESSION", "c0ffee").env("ADVENT_CONTACT", "me@example.com");
        let output = command.env("XDG_CACHE_HOME", user.path("cache")).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(whose) && said.contains(answer), "{arguments}: {said}");
    }
}
