//! `advent verify` and `advent save`.

use crate::{EXAMPLE, Home, Ran};

fn saved(home: &Home, name: &str, input: &str, answers: &str) {
    home.write(&format!("inputs/{name}.txt"), input).write(&format!("inputs/{name}.toml"), answers);
}

#[test]
fn verify_carries_on_and_counts_each_kind_apart() {
    let home = Home::new();
    saved(&home, "2021/day04/a-bad", "?", "part1 = 1");
    saved(&home, "2021/day04/b-wrong", EXAMPLE, "part1 = 15\npart2 = false");
    saved(&home, "2021/day04/c-damaged", EXAMPLE, "part1 = ");
    saved(&home, "2021/day04/d-misspelt", EXAMPLE, "part_1 = 14");
    saved(&home, "2021/day04/e-right", EXAMPLE, "\u{feff}part1 = 14\r\npart2 = \"51\"\r\n");
    saved(&home, "2021/day04/f-no-winner", "7\n\n1", "part1 = false");
    home.write("inputs/2021/day04/g-unsaved.txt", EXAMPLE);
    saved(&home, "9999/day01/a", "1", "part1 = 1");

    home.run("verify")
        .exits(1)
        .prints("part 1: expected 15, actual 14")
        .prints("part 2: expected no answer, actual 51")
        .prints("2 passed, 4 failed, 1 with no saved answers, 1 for days with no puzzle")
        .prints("3 answers unsaved");
    let objects = home.run("verify --json").exits(1).json();
    let statuses: Vec<_> =
        objects.iter().map(|object| object["status"].as_str().unwrap()).collect();
    assert_eq!(statuses[3..], ["failed", "passed", "passed", "unsaved", "no-puzzle"]);
}

#[test]
fn nothing_to_verify_is_a_failure() {
    let home = Home::new();
    home.run("verify").exits(1).says("no inputs folder");
    home.write("inputs/2021/day04/input.txt", EXAMPLE)
        .run("verify")
        .exits(1)
        .says("nothing to verify");
    home.run("save 4").exits(0);
    home.run("verify").exits(0).prints("1 passed");
    home.run("verify 5").exits(1).says("nothing to verify");
}

#[test]
fn save_keeps_a_different_answer_unless_forced_and_comments_always() {
    let home = Home::new();
    let before = "# from the site\npart1 = \"15\" # checked twice\n";
    saved(&home, "2021/day04/input", EXAMPLE, before);
    home.run("save 4").exits(1).says("--force");
    assert_eq!(home.read("inputs/2021/day04/input.toml"), before);
    home.run("save 4 --force").exits(0);
    let after = "# from the site\npart1 = \"14\" # checked twice\npart2 = \"51\"\n";
    assert_eq!(home.read("inputs/2021/day04/input.toml"), after);
}

#[test]
fn save_loses_neither_a_damaged_answer_file_nor_an_input_named_like_one() {
    let home = Home::new();
    home.write("a.txt", EXAMPLE).write("a.toml", "notes").run("save 4 -i a.txt --force").exits(1);
    home.write("b.toml", EXAMPLE).run("save 4 -i b.toml").exits(0);
    assert_eq!([home.read("a.toml"), home.read("b.toml")], ["notes", EXAMPLE]);
    home.run("save 4").exits(2).says("--input");
}

#[test]
fn a_board_survives_being_saved() {
    let home = Home::new();
    home.write("inputs/practice/day03/input.txt", "   \n   \n*  \n");
    home.run("save framed-minesweeper").exits(0);
    home.run("verify").exits(0);
    saved(&home, "practice/day03/input", "   \n   \n*  \n", r#"part1 = "   \n12 \n*1 ""#);
    home.run("verify").exits(1).prints("part 1, row 2");
}

#[test]
fn save_shows_an_answer_only_for_a_sample_or_when_asked() {
    let home = Home::new();
    let is_silent =
        |ran: Ran| !["14", "51", "99"].iter().any(|it| (ran.out.clone() + &ran.err).contains(it));
    saved(&home, "2021/day04/input", EXAMPLE, "part1 = 99");
    home.write("mine.txt", EXAMPLE).write("inputs/2021/day04/sample.txt", EXAMPLE);
    assert!(is_silent(home.run("save 4").exits(1).says("--spoilers")));
    home.run("save 4 --spoilers").exits(1).says("has 99 for part 1, and today's answer is 14");
    for command in ["save 4 --force", "save 4", "save", "save 4 -i mine.txt"] {
        assert!(is_silent(home.run(command).exits(0)), "{command}");
    }
    for command in
        ["save 4 --spoilers", "save --spoilers", "save 4 -i inputs/2021/day04/sample.txt"]
    {
        home.run(command).exits(0).prints("Part 2: 51");
    }
}

#[test]
fn every_write_gives_an_existing_folder_a_gitignore() {
    let input = Home::new().run("generate 2 --seed 2").out;
    for command in [
        "save",
        "save 4",
        "save 4 -i ./old/../inputs/2021/day04/input.txt",
        "time 4 --save-baseline old",
        "import old",
        "import inputs/2021/day04/input.txt",
    ] {
        let home = Home::new();
        home.write("inputs/2021/day04/input.txt", EXAMPLE).write("old/day02.txt", &input);
        home.run(command).exits(0);
        assert!(home.path("inputs/.gitignore").is_file(), "{command}");
    }
}
