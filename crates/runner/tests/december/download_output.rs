//! `advent download --output`.

use std::fs;

use crate::scratch::Scratch;
use crate::server::Reply;

const DOWNLOAD: &str = "download 2024/1 --output";

#[test]
fn standard_output_holds_the_input_and_nothing_else() {
    let (user, input) = (Scratch::new(), b"  1\r\n\xff \n\n");
    user.site.will([Reply::ok(input), Reply::page(&["7"])]);
    for said in ["Saved inputs", "Already saved"] {
        let output = user.command(&format!("{DOWNLOAD} -")).output().unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(said));
        assert_eq!(output.stdout, input);
    }
    assert_eq!(fs::read(user.path("inputs/2024/day01/input.txt")).unwrap(), input);
    assert_eq!(user.site.requests().len(), 2);

    user.site.will([Reply::status(302, "")]);
    assert_eq!(user.run("download 2024/2 --output -", 1).stdout, "");
}

#[test]
fn a_different_file_is_replaced_only_by_force() {
    let user = Scratch::new();
    user.write("mine.txt", "notes");
    user.site.will([Reply::ok("1\n"), Reply::page(&["7"])]);
    user.run(&format!("{DOWNLOAD} mine.txt"), 1).says("is kept (--force replaces it)");
    assert_eq!(user.read("mine.txt"), "notes");
    assert_eq!(user.read("inputs/2024/day01/input.toml"), "part1 = \"7\"\n");

    user.run(&format!("{DOWNLOAD} new/in.txt"), 0).says("Copied to new/in.txt");
    user.run(&format!("{DOWNLOAD} new/in.txt"), 0).says("Already in new/in.txt");
    assert_eq!((user.read("new/in.txt").as_str(), user.site.requests().len()), ("1\n", 2));

    user.site.will([Reply::ok("1\n"), Reply::page(&["7"])]);
    user.run(&format!("{DOWNLOAD} mine.txt --force"), 0);
    assert_eq!(user.read("mine.txt"), "1\n");
}

#[test]
fn the_files_path_may_name_the_year() {
    let user = Scratch::new();
    user.site.will([Reply::ok("1\n"), Reply::page(&[])]);
    user.run("download 5 --output 2023/day05/input.txt", 0);
    assert!(user.site.requests()[0].starts_with("GET /2023/day/5/input "));
}

#[test]
fn what_is_no_file_is_refused_before_any_request() {
    let user = Scratch::new();
    user.run(&format!("{DOWNLOAD} inputs"), 1).says("it is a folder");
    user.run(&format!("{DOWNLOAD} new/"), 1).says("it is a folder");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere", user.path("link")).unwrap();
        user.run(&format!("{DOWNLOAD} link --force"), 1).says("it is a link to nowhere");
    }
    assert!(user.site.requests().is_empty());
}
