//! `advent day`.

use serde_json::json;

use crate::{EXAMPLE, Home, Ran};

#[test]
fn a_day_goes_by_number_or_by_name() {
    let home = Home::new();
    for day in ["4", "04", "giant-squid", "giant-squid -y practice"] {
        assert_eq!(home.run(&format!("day {day} --quiet")).exits(0).out, "4512\n1924\n");
    }
    assert_eq!(home.run("day count-numbers --text 25 --part 1 --quiet").out, "13\n");
    Ran::from(home.command("day 1").env("AOC_YEAR", "practice")).prints("Count Numbers");
    Ran::from(home.command("day 1").env("AOC_YEAR", "soon")).exits(2).says("$AOC_YEAR");
}

#[test]
fn wrong_usage_exits_with_two_and_lists_what_exists() {
    let home = Home::new();
    home.run("day 26").exits(2).says("2021: day 1-25");
    home.run("day squid").exits(2).says("giant-squid");
    home.run("day 4 --part 3").exits(2);
    home.run("day 4 --example --text 1").exits(2);
}

#[test]
fn the_input_is_the_users_then_the_sample_then_the_example() {
    let home = Home::new();
    home.run("day 4").exits(0).prints("built-in example");
    home.write("inputs/2021/day04/sample.txt", EXAMPLE).run("day 4").prints("sample.txt");
    home.write("inputs/2021/day04/input.txt", EXAMPLE).run("day 4").prints("input.txt");
    Ran::from(home.command("day 4").current_dir(home.path("inputs/2021"))).prints("input.txt");

    home.write("other/2021/day04/sample.txt", EXAMPLE);
    Ran::from(home.command("day 4").env("ADVENT_INPUTS", "other")).prints("other");
    Ran::from(home.command("day 4 --inputs inputs").env("ADVENT_INPUTS", "other"))
        .prints("input.txt");
    home.run("day 4 --inputs nowhere").exits(1).says("no inputs folder");
    let piped = std::fs::File::open(home.write("piped", EXAMPLE).path("piped")).unwrap();
    assert_eq!(Ran::from(home.command("day 4 -i - -q").stdin(piped)).out, "14\n51\n");
}

#[test]
fn json_has_the_documented_keys() {
    let home = Home::new();
    let object = &home.write("a.txt", EXAMPLE).run("day 4 -i a.txt --json").exits(0).json()[0];
    let names = ["event", "day", "name", "input"].map(|key| object[key].clone());
    assert_eq!(names, [json!("2021"), json!(4), json!("giant-squid"), json!("a.txt")]);
    assert_eq!(object["part2"]["answer"], "51");
    assert!(object["parse_ns"].is_u64() && object["part1"]["ns"].is_u64());

    let lost = home.write("b.txt", "7\n\n1 2\n3 4").run("day 4 -i b.txt --json").exits(1);
    assert_eq!(lost.json()[0]["part2"], json!({ "error": "no board ever wins" }));
    let bad = &home.write("c.txt", "1\n\n1 x").run("day 4 -i c.txt --json").exits(1).json()[0];
    assert_eq!([&bad["error"]["line"], &bad["error"]["column"]], [3, 3]);
}

#[test]
fn a_part_with_no_answer_leaves_the_other_its_own() {
    let home = Home::new();
    home.write("a.txt", "10\n01\n")
        .run("day 3 -i a.txt")
        .exits(1)
        .says("part 1")
        .prints("Part 2: 2");
}

#[test]
fn a_saved_answer_that_differs_is_a_failure() {
    let home = Home::new();
    home.write("a.txt", EXAMPLE).write("a.toml", "part1 = 14\npart2 = '52'");
    home.run("day 4 -i a.txt").exits(1).prints("✓").prints("✗ expected 52");
    home.run("day 4 -i a.txt -p 1").exits(0);
}

#[test]
fn colour_is_for_terminals_unless_forced() {
    let home = Home::new();
    assert!(
        home.run("day 4")
            .out
            .chars()
            .all(|c| c != '\x1b' && !('\u{fdd0}'..'\u{fde0}').contains(&c))
    );
    Ran::from(home.command("day 4").env("CLICOLOR_FORCE", "1")).prints("\x1b[");
}

#[test]
fn explain_shows_the_working_for_the_parts_asked_for() {
    let ran = Home::new().run("day 4 --explain --part 1").exits(0).prints("188 × number 24 = 4512");
    assert!(!ran.out.contains("1924"));
}

#[test]
fn pictures_are_png_files_and_replace_nothing_unasked() {
    let home = Home::new();
    for day in ["minesweeper", "framed-minesweeper", "5", "9", "13", "15", "20", "25"] {
        home.run(&format!("day {day} --picture {day}.png")).exits(0);
        let file = std::io::Cursor::new(std::fs::read(home.path(&format!("{day}.png"))).unwrap());
        let (width, height) = png::Decoder::new(file).read_info().unwrap().info().size();
        assert!((500..=1000).contains(&width.max(height)), "day {day}: {width}×{height}");
    }
    home.write("mine.png", "mine").run("day 9 --picture mine.png").exits(1).says("--force");
    assert_eq!(home.read("mine.png"), "mine");
    home.run("day 9 --picture mine.png --force").exits(0);
    home.run("day 4 --picture none.png").exits(2).says("no picture");
}
