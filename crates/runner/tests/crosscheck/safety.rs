//! Whatever a program writes, the user's files stay as they were.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;

use crate::home::{ADVENT, Home, assert_verdict, report, sample};

const DEPTHS: &str = "3\n2\n1\n4\n";

pub fn all() -> Vec<Trial> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut trials = trials![
        a_program_that_saves_its_input_leaves_the_real_one,
        writes_and_removals_reach_only_the_copy,
        an_input_is_never_written_through_a_linked_folder,
        a_large_output_folder_is_a_copy_too,
        a_build_is_never_the_real_one,
        a_rust_program_answers_for_its_own_input_afterwards,
    ];
    #[cfg(unix)]
    trials.extend(trials![a_script_runs_in_the_copy_however_it_is_named]);
    trials
}

fn a_program_that_saves_its_input_leaves_the_real_one() {
    let home = Home::new();
    home.write("input.txt", DEPTHS);
    assert_verdict(&home.check("1 --seconds 0", "saves_its_input"), "agrees");
    assert_eq!(home.read("input.txt"), DEPTHS);
}

/// Makes a large folder.
fn add_modules(home: &Home, folder: &str) {
    let folder = home.0.path().join(folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("7.js"), "a module").unwrap();
    fs::File::create(folder.join("huge.bin")).unwrap().set_len(20 << 20).unwrap();
}

fn writes_and_removals_reach_only_the_copy() {
    let home = Home::new();
    let names = ["day/input.txt", "day/output.txt", "day/build/mine.o", "notes.txt", "log", "far"];
    for name in names {
        home.write(name, DEPTHS);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.0.path().join("far"), home.0.path().join("day/linked.txt"))
        .unwrap();
    add_modules(&home, "day/node_modules");
    let program = format!("tramples {}", home.0.path().join("log").display());
    for options in ["1 --seconds 0 --json", "1 --seconds 0 --json --file input.txt"] {
        assert_verdict(&report(&home.run_in("day", options, &program)), "agrees");
        assert_eq!(names.map(|name| home.read(name)), [DEPTHS; 6]);
        assert_eq!(home.read("day/node_modules/7.js"), "a module");
    }
}

fn an_input_is_never_written_through_a_linked_folder() {
    let home = Home::new();
    add_modules(&home, "node_modules");
    home.write("node_modules/input.txt", DEPTHS);
    let output = home.run("1 --file node_modules/input.txt", "opens node_modules/input.txt");
    assert!(String::from_utf8_lossy(&output.stderr).contains("linked"), "{output:?}");
    assert_verdict(&home.check("1", "opens node_modules/input.txt"), "ignores-input");
    assert_eq!(home.read("node_modules/input.txt"), DEPTHS);
}

fn a_large_output_folder_is_a_copy_too() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("out")).unwrap();
    for number in 0..501 {
        fs::write(home.0.path().join(format!("out/{number}.png")), "").unwrap();
    }
    assert_verdict(&home.check("1 --seconds 0", "clears_its_output"), "agrees");
    assert_eq!(fs::read_dir(home.0.path().join("out")).unwrap().count(), 501);
}

fn a_build_is_never_the_real_one() {
    let home = Home::new();
    home.write("input.txt", &sample(1, 5));
    add_modules(&home, "build");
    home.write("build/built", &sample(1, 5));
    let date = || home.0.path().join("input.txt").metadata().unwrap().modified().unwrap();
    let before = date();
    for folder in ["build".into(), home.0.path().join("build")] {
        let report = home.check("1 --seconds 0", &format!("builds {}", folder.display()));
        assert_verdict(&report, "agrees");
        assert_eq!((home.read("build/built"), date()), (sample(1, 5), before));
    }
}

fn a_rust_program_answers_for_its_own_input_afterwards() {
    let (home, target) = (Home::new(), Home::new());
    home.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'\n[workspace]");
    home.write("input.txt", &sample(1, 5));
    let main = r#"fn main() {
        let lines = include_str!("../input.txt").lines();
        let depths: Vec<u32> = lines.map(|it| it.parse().unwrap()).collect();
        println!("{}", depths.windows(2).filter(|it| it[0] < it[1]).count());
        eprintln!("{}", env!("CARGO_MANIFEST_DIR"));
    }"#;
    home.write("src/main.rs", main);
    let run = |program: &str, words: &str| {
        let mut command = Command::new(program);
        command.env("CARGO_TARGET_DIR", target.0.path()).env_remove("CARGO_MANIFEST_DIR");
        home.output(command, "", &words.split(' ').collect::<Vec<_>>())
    };
    let before = run("cargo", "run --quiet --offline");
    let words =
        "crosscheck 1 --part 1 --seconds 0 --timeout 60 --json -- cargo run --quiet --offline";
    assert_verdict(&report(&run(ADVENT, words)), "agrees");
    assert_eq!(run("cargo", "run --quiet --offline"), before);
}

#[cfg(unix)]
fn a_script_runs_in_the_copy_however_it_is_named() {
    use std::os::unix::fs::PermissionsExt;

    let (home, project) = (Home::new(), Home::new());
    let (script, log) = (project.0.path().join("bin/solve"), project.0.path().join("bin/log"));
    let this = std::env::current_exe().unwrap();
    let text = format!(
        "#!/bin/sh\ncd \"$(dirname \"$0\")\"\necho ran >> log\necho ran >> {}\n{} program opens input.txt",
        log.display(),
        this.display()
    );
    project.write("bin/solve", &text);
    project.write("bin/input.txt", &sample(1, 5));
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let script = script.to_str().unwrap();
    for command in [&[script][..], &["sh", script], &["sh", "-c", &format!("exec {script}")]] {
        let words = [&["crosscheck", "1", "--seconds", "0", "--json", "--"], command].concat();
        assert_verdict(&report(&home.advent(&words)), "agrees");
        assert!(!log.exists());
    }
}
