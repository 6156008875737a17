//! Answer files and inputs folders as people keep them.

use std::fs;
use std::path::Path;
use std::process::Command;

use common::Part;
use store::{Accident, Fault, Inputs, Saved, SavedAnswers};

fn save(input: &Path) -> anyhow::Result<()> {
    let mut saved = SavedAnswers::load(input)?;
    saved.set(Part::Two, Saved::Answer("7".into()));
    saved.write(input)
}

#[test]
fn saving_keeps_a_header_on_top_and_the_line_endings() {
    let folder = tempfile::tempdir().unwrap();
    let [input, file] = ["a.txt", "a.toml"].map(|name| folder.path().join(name));
    for (before, after) in [
        ("# mine", "# mine\npart2 = \"7\"\n"),
        ("# mine\n\n[set]\nsize = 3\n", "# mine\n\npart2 = \"7\"\n[set]\nsize = 3\n"),
        ("# mine\r\npart1 = 1 # sure\r\n", "# mine\r\npart1 = 1 # sure\r\npart2 = \"7\"\r\n"),
    ] {
        fs::write(&file, before).unwrap();
        save(&input).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), after);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    fs::write(&file, "part1 = 1\n").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert!(format!("{:#}", save(&folder.path().join("a.txt")).unwrap_err()).contains("read-only"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "part1 = 1\n");
}

#[cfg(unix)]
#[test]
fn a_link_is_kept_and_a_broken_one_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let [input, link, target] = ["a.txt", "a.toml", "vault"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    for error in [save(&input).unwrap_err(), store::replace(&link, b"").unwrap_err()] {
        assert!(format!("{error:#}").contains("it is a link to"), "{error:#}");
    }
    fs::write(&target, "").unwrap();
    save(&input).unwrap();
    assert_eq!(fs::read_link(&link).unwrap(), target);
    assert_eq!(fs::read_to_string(&target).unwrap(), "part2 = \"7\"\n");
}

#[test]
fn a_survey_accounts_for_every_file() {
    let folder = tempfile::tempdir().unwrap();
    let quiet = ["README.md", ".DS_Store", "2021/day04/input.toml", "2021/day04/guesses.toml"];
    let strays = [
        ("2021/day04/input", Fault::Misnamed),
        ("2021/day04/lost.toml", Fault::Orphaned),
        ("2021/day04/more", Fault::Misplaced),
        ("2021/day05.txt", Fault::Misplaced),
        ("day06.txt", Fault::Misplaced),
    ];
    let files = ["2021/day04/input.txt", "2021/day04/more/a.txt"];
    for file in files.into_iter().chain(quiet).chain(strays.iter().map(|it| it.0)) {
        store::create(&folder.path().join(file), b"1").unwrap();
    }
    let survey = Inputs::at(folder.path()).survey();
    assert_eq!(survey.days.len(), 1);
    assert_eq!(survey.days[0].files, [folder.path().join(files[0])]);
    let found: Vec<_> = survey.strays.into_iter().map(|it| (it.path, it.fault)).collect();
    assert_eq!(found, strays.map(|(file, fault)| (folder.path().join(file), fault)));
}

#[test]
fn no_input_is_taken_for_an_error_message() {
    let samples = Inputs::at(concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs")).survey().days;
    let samples = samples.iter().flat_map(|day| &day.files).filter(|it| it.ends_with("sample.txt"));
    let mut texts: Vec<_> = samples.map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(texts.len() > 100);
    let short = ["abcdefgh\n", "404\n", "500 players; 3 marbles\n", "A Y\nB X\n", "R2, L3\n"];
    texts.extend(short.map(String::from));
    for text in texts {
        assert_eq!(Accident::in_download(text.as_bytes()), None, "{text}");
    }
}

#[test]
fn git_sees_only_the_samples() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    fs::write(root.join(".gitignore"), include_str!("../../../.gitignore")).unwrap();
    assert!(Inputs::at(root.join("mine")).create().unwrap());
    for inputs in ["inputs", "mine"] {
        for file in ["day4.txt", "2021/4.txt", "baselines/old.json"] {
            store::create(&root.join(inputs).join(file), b"1").unwrap();
        }
        for file in ["input.txt", "friend.toml", ".tmpAb12", "more/sample.txt", "sample.txt"] {
            store::create(&root.join(inputs).join("2021/day04").join(file), b"1").unwrap();
        }
    }
    assert_eq!(untracked(root), ".gitignore\ninputs/2021/day04/sample.txt\nmine/.gitignore\n");
    Inputs::at(root.join("inputs")).protect().unwrap();
    assert_eq!(untracked(root), ".gitignore\ninputs/2021/day04/sample.txt\nmine/.gitignore\n");
}

#[test]
fn a_folder_in_use_hides_our_files_and_not_its_owners() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = Inputs::at(folder.path());
    let theirs =
        ["2021/day04/notes.md", "2021/day04/sample.txt", "2021/day04/solve.py", "words.txt"];
    for file in theirs {
        store::create(&folder.path().join(file), b"1").unwrap();
    }
    let day = "input.txt input-2.toml guesses.toml guesses.lock puzzle-cache.html .tmpAb12cd \
               crosscheck/small-1.txt replaced/1/input.txt";
    let ours = day.split(' ').map(|name| format!("2021/day04/{name}"));
    for file in ours.chain(["baselines/old.json", "practice/day01/a.toml"].map(String::from)) {
        assert!(inputs.create_file(&folder.path().join(file), b"1").unwrap());
    }
    assert_eq!(untracked(folder.path()), format!(".gitignore\n{}\n", theirs.join("\n")));
}

#[test]
fn a_gitignore_is_left_alone_and_none_is_made_for_a_file_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = Inputs::at(folder.path().join("inputs"));
    inputs.replace_file(&folder.path().join("a.toml"), b"").unwrap();
    assert!(!inputs.root().exists());

    let rules = inputs.root().join(".gitignore");
    store::create(&rules, b"# mine").unwrap();
    inputs.replace_file(&inputs.root().join("a.toml"), b"").unwrap();
    assert_eq!(fs::read_to_string(rules).unwrap(), "# mine");
}

/// The files that git would offer to commit, one to a line.
fn untracked(root: &Path) -> String {
    let git = |arguments: &[&str]| {
        let mut command = Command::new("git");
        command.args(arguments).current_dir(root).env_remove("GIT_DIR");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    git(&["init"]);
    git(&["ls-files", "--others", "--exclude-per-directory=.gitignore"])
}
