//! What the user is told about a bad input.

use crate::{EXAMPLE, Home, Ran};

fn solve(contents: impl AsRef<[u8]>) -> Ran {
    Home::new().write("a.txt", contents).run("day 4 --input a.txt").exits(1)
}

#[test]
fn a_fault_is_shown_where_it_is_in_the_file_as_saved() {
    let ran = solve("\u{feff}\r\n\r\n  1,2\r\n\r\n  1 2\r\n  3 ?\r\n");
    let expected = "error: expected a number, found `?`\n --> a.txt:6:5\n6 |   3 ?\n  |     ^\n";
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("", expected));
}

#[test]
fn a_long_line_is_cut_to_the_stretch_round_the_fault() {
    let ran = solve(format!("{}?{}", "1,".repeat(5000), ",1".repeat(5000))).says("a.txt:1:10001");
    let [.., line, caret] = ran.err.lines().collect::<Vec<_>>()[..] else { panic!("{ran:?}") };
    assert_eq!(line.chars().position(|c| c == '?'), caret.find('^'));
    assert!(line.len() < 120);
}

#[test]
fn another_years_input_is_not_solved_as_the_default_years() {
    let home = Home::new();
    for (year, day) in [(2022, 1), (2024, 9)] {
        home.write("a.txt", home.run(&format!("generate {year}/{day}")).out);
        let ran = home.run(&format!("day {day} -i a.txt")).exits(1).says(&format!("--year {year}"));
        assert_eq!(ran.out, "");
        home.run(&format!("day {day} -i a.txt --year {year}")).exits(0);
    }
    home.run("day 9 -i a.txt --year 2021").prints("Part 1");
    home.run("day 9 -i a.txt --year 2025").exits(1).says("2024 day 9 (Disk Fragmenter)");
}

#[test]
fn a_misread_encoding_is_named() {
    solve(b"1,2\n\n\xc4\xe3\xba\xc3\xca\xc0\xbd\xe7\xa3\xa1\xd5\xe2\xca\xc7\xd6\xd0\xce\xc4")
        .says("save it as UTF-8");
}

#[test]
fn the_usual_accidents_are_named() {
    let accidents: [(&[u8], &str); 9] = [
        (b"", "empty"),
        (b"Puzzle inputs differ by user.  Please log in to get your puzzle input.\n", "log in"),
        (b"Please don't repeatedly request this endpoint before it unlocks!", "not unlocked"),
        (b"<!DOCTYPE html>\n<html lang=\"en-us\">", "HTML page"),
        (b"\0GITCRYPT\0\x8f\x11\xc2", "encrypted; unlock"),
        (b"\x1f\x8b\x08\xa3\x91\xfe\x02\x9c", "binary"),
        (b"1\0,\x002\0", "UTF-16"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 7890\n", "Git LFS"),
        (b"forward 5\ndown 5\n", "2021 day 2 (dive)"),
    ];
    for (contents, name) in accidents {
        solve(contents).says(name).says("a.txt");
    }
    Home::new().run("day 4 --input missing.txt").exits(1).says("missing.txt");
    Home::new().run("day 4 --input .").exits(1).says("folder");
}

#[test]
fn input_past_the_limit_is_refused() {
    let home = Home::new();
    std::fs::File::create(home.path("big")).unwrap().set_len(store::MAX_INPUT_BYTES + 1).unwrap();
    home.run("day 4 --input big").exits(1).says("64 MiB");
    let endless = store::read_stream(std::io::repeat(b'1')).unwrap_err();
    assert!(endless.to_string().contains("64 MiB"));
}

#[test]
fn no_file_can_send_escape_codes() {
    let home = Home::new();
    home.write("a.txt", "1,\x1b[2J\u{9b}2J\u{202e}\x07");
    home.write("b.txt", EXAMPLE).write("b.toml", r#"part1 = "\u001b[2J\u009b\ufdd0""#);
    for arguments in
        ["day 4 -i a.txt", "day 4 -i b.txt -q", "day 4 -i b.txt --json", "day 4 -i b.txt"]
    {
        // Forcing colour turns off the stripping that a pipe would get.
        let ran = Ran::from(home.command(arguments).env("CLICOLOR_FORCE", "1")).exits(1);
        let all = ran.out + &ran.err;
        assert!(
            !all.contains("\x1b[2J") && !all.contains(['\u{9b}', '\u{202e}', '\x07']),
            "{all:?}"
        );
    }
}
