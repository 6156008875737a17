//! `advent time --store`.

use std::fs;

use crate::{EXAMPLE, Home};

const START: &str = "<!-- advent times -->";
const END: &str = "<!-- /advent times -->";

/// The cells of the row that starts with this name.
fn row(text: &str, name: &str) -> Vec<String> {
    let line = text.lines().find(|line| line.starts_with(&format!("| {name} "))).unwrap();
    line.trim_matches('|').split(" | ").map(|cell| cell.trim().to_owned()).collect()
}

#[test]
fn only_the_text_between_the_markers_changes() {
    let home = Home::new();
    let before = format!("\u{feff}# Mine \r\nUse `{START}`.\n\r\n{START}\r\n");
    let after = format!("{END}\r\n\tno last newline");
    home.write("a.md", format!("{before}{after}"));
    for _ in 0..2 {
        home.run("time 4 --store a.md").exits(0).says("Stored 1 timing in a.md\n");
        let text = home.read("a.md");
        let table = text.strip_prefix(&before).unwrap().strip_suffix(&after).unwrap();
        assert_eq!([table.matches("\r\n").count(), table.matches('\n').count()], [6, 6]);
        assert_eq!(row(table, "2021/day04")[1], "Giant Squid");
    }
}

#[test]
fn missing_markers_are_added_at_the_end_and_a_missing_file_is_made() {
    let home = Home::new();
    home.write("a.md", "# Mine").run("time 4 --store a.md").exits(0);
    home.run("time 4 --store b.md").exits(0);
    for (file, start) in [("a.md", "# Mine\n\n"), ("b.md", "")] {
        let text = home.read(file);
        assert!(text.starts_with(&format!("{start}{START}\n\n| puzzle ")), "{text}");
        assert!(text.ends_with(&format!("|\n\n{END}\n")), "{text}");
    }
}

#[test]
fn other_days_and_the_users_own_columns_stay() {
    let home = Home::new();
    let table = "| puzzle | solution | median | notes |\n|-|-|-|-|\n\
                 | 2021/day09 | mine | 200 s | a \\| b |\n| 2021/day04 | mine | 900 s | bingo |";
    home.write("a.md", format!("{START}\n{table}\n{END}\n"));
    home.run("time 4 --store a.md").exits(0).says("and kept 1 older one");
    let text = home.read("a.md");
    assert_eq!(
        row(&text, "2021/day09"),
        ["2021/day09", "", "mine", "", "", "", "200 s", "", "a \\| b"]
    );
    let timed = row(&text, "2021/day04");
    assert_eq!([&timed[2], &timed[8]], ["builtin", "bingo"]);
    assert_eq!(row(&text, "total")[6], "200 s");
    assert!(text.find("day04") < text.find("day09"));
}

#[test]
fn a_day_that_fails_keeps_its_row() {
    let home = Home::new();
    home.run("time 4 --store a.md").exits(0);
    let text = home.read("a.md");
    home.write("a.txt", EXAMPLE).write("a.toml", "part1 = 1");
    home.run("time 4 --input a.txt --store a.md").exits(1).says("not timed");
    assert_eq!(home.read("a.md"), text);
}

#[test]
fn a_file_that_cannot_take_the_table_is_refused_before_the_timing() {
    let home = Home::new();
    let between = |text: &str| format!("{START}\n{text}\n{END}\n").into_bytes();
    for (contents, complaint) in [
        (format!("{START}\ntext").into_bytes(), "it needs one line"),
        (format!("text\n{END}").into_bytes(), "it needs one line"),
        (format!("{END}\n{START}\n").into_bytes(), "it needs one line"),
        (between("").repeat(2), "it needs one line"),
        (between("My notes"), "`My notes` is between the markers"),
        (between("| day | mood |"), "move it out"),
        (between("| puzzle | median |\n| a | 1 s | more |"), "move it out"),
        (between("| puzzle |\n| a |\n| a |"), "move it out"),
        (b"\xff\xfe#\0".to_vec(), "not UTF-8"),
    ] {
        let ran = home.write("a.md", &contents).run("time 4 --store a.md").exits(1).says(complaint);
        assert_eq!((ran.out.as_str(), fs::read(home.path("a.md")).unwrap()), ("", contents));
    }
    assert_eq!(home.run("time 4 --store no/a.md").exits(1).says("folder does not exist").out, "");
    assert_eq!(home.run("time 4 --store .").exits(1).says("cannot store").out, "");
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    let (real, link) = (home.write("real.md", "").path("real.md"), home.path("link.md"));
    symlink(&real, &link).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    home.run("time 4 --store link.md").exits(0);
    assert!(link.is_symlink() && home.read("real.md").contains("Giant Squid"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    assert_eq!(home.run("time 4 --store link.md").exits(1).says("read-only").out, "");
}
