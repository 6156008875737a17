//! Which year a day is in, and what happens when nobody says.

use std::fs::File;
use std::time::SystemTime;

use crate::scratch::{Scratch, finish};

const NUMBERS: &str = "1\n2\n3\n4\n";

#[test]
fn the_first_place_that_names_a_year_wins() {
    let user = Scratch::new();
    for file in ["aoc/2022/day01/in.txt", "aoc/2022/2021_01_input.txt", "plain/2048.txt"] {
        user.write(file, NUMBERS);
    }
    let run = |folder: &str, variable: &str, words: &str, year: &str| {
        let mut command = user.command(&format!("day {words}"));
        finish(command.current_dir(user.path(folder)).env("AOC_YEAR", variable), 0)
            .says(&format!("{year} day 1:"));
    };
    run("plain", "", "1 --input 2048.txt", "2021");
    user.write("advent.toml", "year = 2025");
    run("plain", "", "1 --example", "2025");
    run("aoc/2022/day01", "", "1 --example", "2022");
    run("aoc/2022", "", "1 --input 2021_01_input.txt", "2021");
    run("aoc/2022", "23", "1 --example", "2023");
    run("aoc/2022", "2023", "1 --example -y 24", "2024");
    run("aoc/2022", "2023", "2024/1 --example", "2024");

    user.run("day 2024/1 -y 2023", 2).says("is not in 2023");
    user.write("advent.toml", "year = 'soon'");
    user.run("day 1", 2).says("advent.toml");
}

#[test]
fn the_default_year_is_not_used_against_the_evidence() {
    let user = Scratch::workspace();
    user.write("inputs/2025/day01/input.txt", "R1\n");
    user.write("inputs/2021/day01/sample.txt", NUMBERS);
    for words in ["submit 1 1 1234", "check 1 1 1234", "crosscheck 1 -- true", "watch 1"] {
        user.run(words, 2).says("--year 2025");
    }
    user.run("submit 2 1 1234", 2).says("no year is named");

    user.write("inputs/2021/day01/input.txt", NUMBERS);
    user.run("check 1 1 3", 0);
    let old = File::options().write(true).open(user.path("inputs/2021/day01/input.txt"));
    old.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    user.write("inputs/2025/day01/puzzle-cache.html", "");
    user.run("submit 1 1 1234", 2).says("--year 2025");
    assert!(user.site.requests().is_empty());
}
