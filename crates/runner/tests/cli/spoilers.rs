//! `--no-spoilers`, on every command that could give something away.

use super::*;

const INPUT: &str = "inputs/2021/day04/input.txt";

/// A user with an input for a day, and the answers to it.
fn player(day: &str, input: &str) -> (Home, Vec<String>) {
    let home = Home::new();
    home.write(input, home.run(&format!("generate {day} --seed 5")).out);
    let answers = home.run(&format!("day {day} --quiet")).out.lines().map(String::from).collect();
    (home, answers)
}

fn shows(ran: &Ran, answer: &str) -> bool {
    let text = format!("{} {}", ran.out, ran.err);
    text.split(|c: char| !c.is_ascii_digit()).any(|word| word == answer)
}

#[test]
fn no_command_shows_an_answer_to_the_users_input() {
    let (home, answers) = player("6", "inputs/2021/day06/input.txt");
    let right = format!("part1 = {}\npart2 = {}", answers[0], answers[1]);
    let swapped = format!("part1 = {}\npart2 = {}", answers[1], answers[0]);
    let commands = [
        "day 6",
        "day 6 --quiet",
        "day 6 --json",
        "day 6 --explain-all",
        "day 6 --solution plain",
        "day 6 --input inputs/2021/day06/input.txt",
        "all -y 2021",
        "all -y 2021 --json",
        "compare 6",
        "compare 6 --json",
        "verify",
        "verify --json",
    ];
    for saved in ["", &right, &swapped] {
        home.write("inputs/2021/day06/input.toml", saved);
        let refusals =
            ["time 6", "time 6 --json", "save 6"].into_iter().filter(|_| saved == swapped);
        for command in commands.into_iter().chain(refusals) {
            let ran = home.run(&format!("{command} --no-spoilers"));
            assert!(ran.code < 2 && !answers.iter().any(|it| shows(&ran, it)), "{ran:#?}");
        }
    }
    home.run("verify --no-spoilers").exits(1).prints("expected (hidden), actual (hidden)");
    home.write("inputs/2021/day06/input.toml", right);
    let part = &home.run("day 6 --json --no-spoilers").exits(0).json()[0]["part2"];
    assert!(part["hidden"] == true && part["matches"] == true && part.get("answer").is_none());
}

#[test]
fn a_flag_outranks_the_variable_and_that_outranks_the_file() {
    let (home, answers) = player("4", INPUT);
    let is_shown = |flags: &str, variable: &str| {
        let mut command = home.command(&format!("day 4{flags}"));
        shows(&Ran::from(command.env("ADVENT_NO_SPOILERS", variable)).exits(0), &answers[0])
    };
    assert!(is_shown("", "") && !is_shown("", "1") && is_shown(" --spoilers", "1"));
    home.write("advent.toml", "no-spoilers = true");
    assert!(!is_shown("", "") && is_shown("", "0") && !is_shown(" --no-spoilers", "0"));
    assert!(
        !is_shown(" --spoilers --no-spoilers", "") && is_shown(" --no-spoilers --spoilers", "")
    );
    home.write("advent.toml", "no-spoilers = 'yes'");
    home.run("day 4").exits(2).says("`no-spoilers`");
}

#[test]
fn part_two_opens_once_part_one_is_solved() {
    let (home, answers) = player("4", INPUT);
    home.write("advent.toml", "no-spoilers = true");
    let of_part_two = ["hint 4 2", "essay 4", "day 4 --example --part 2"];
    for command in of_part_two {
        assert_eq!(home.run(command).exits(2).says("part 1 is not known to be solved").out, "");
    }
    home.run("hint 4").exits(0);
    home.run("essay 25").exits(0);
    assert!(!home.run("day 4 --example --explain").exits(0).prints("4512").out.contains("Part 2"));

    home.run("check 4 1 1").exits(1);
    home.run("hint 4 2").exits(2);
    home.run(&format!("check 4 1 {}", answers[0])).exits(0);
    for command in of_part_two {
        home.run(command).exits(0);
    }
}

#[test]
fn the_working_and_the_picture_are_of_a_small_input() {
    let (home, answers) = player("9", "inputs/2021/day09/input.txt");
    let ran = home.run("day 9 --explain --picture hidden.png --no-spoilers").exits(0);
    assert!(!shows(&ran.says("a small input is used").prints("built-in example"), &answers[0]));
    home.run("day 9 --example --part 1 --picture one.png").exits(0);
    home.run("day 9 --example --picture both.png").exits(0);
    let [hidden, one, both] =
        ["hidden.png", "one.png", "both.png"].map(|it| fs::read(home.path(it)).unwrap());
    assert!(hidden == one && one != both);

    // No example of this day has a second part.
    let (home, answers) = player("2023/20", "inputs/2023/day20/input.txt");
    home.write("inputs/2023/day20/input.toml", format!("part1 = {}", answers[0]));
    let ran = home.run("day 2023/20 --explain --no-spoilers").exits(0).prints("generated input");
    assert!(!shows(&ran.prints("Part 2"), &answers[1]));
}
