//! Lets a test binary play cargo and a user's built days, so that commands can run those without a compiler.

use std::path::{Path, PathBuf};
use std::{env, fs};

use common::Entry;

/// What the test binary has been started as.
#[derive(Debug)]
pub enum Role<'a> {
    /// cargo. It has done the build.
    Cargo,
    /// The program of this solution.
    Host(&'a Entry),
}

fn package(entry: &Entry) -> String {
    format!("my-{}-day{:02}-{}", entry.event, entry.day, entry.solution)
}

/// Makes a folder into a workspace whose user has these solutions.
pub fn furnish(root: &Path, solutions: &[Entry]) {
    let (mut manifest, mut lines) = (Vec::new(), Vec::new());
    for entry @ Entry { event, day, solution, .. } in solutions {
        let (package, library) = (package(entry), package(entry).replace('-', "_"));
        manifest.push(format!("{package}.path = '../puzzles/{event}/day{day:02}-{solution}'\n"));
        lines.push(format!("    Entry::of::<{library}::Solution>().named({solution:?}),\n"));
    }
    for (file, text) in [
        ("Cargo.toml", String::new()),
        ("crates/calendar/Cargo.toml", String::new()),
        ("crates/mine/Cargo.toml", format!("[dependencies]\n{}", manifest.concat())),
        (
            "crates/mine/src/lib.rs",
            format!("static SOLUTIONS: &[Entry] = &[\n{}];\n", lines.concat()),
        ),
    ] {
        store::replace(&root.join(file), text.as_bytes()).unwrap();
    }
}

/// The role of this process, going by its arguments. As cargo, it builds a solution by linking this
/// binary under the package's name, and fails for one that is called `broken`.
pub fn role(solutions: &[Entry]) -> Option<Role<'_>> {
    let arguments: Vec<_> = env::args_os().map(PathBuf::from).collect();
    let name = arguments[0].file_stem()?;
    if let Some(entry) = solutions.iter().find(|entry| name == &*package(entry)) {
        return Some(Role::Host(entry));
    }
    let [_, subcommand, _, manifest, ..] = &arguments[..] else { return None };
    let folder = manifest.parent().filter(|_| subcommand == Path::new("build"))?;
    let package = folder.file_name()?.to_str()?;
    assert!(!package.ends_with("-broken"), "it does not compile");

    let program = folder.join(package).with_extension(env::consts::EXE_EXTENSION);
    if !program.exists() {
        let this = env::current_exe().unwrap();
        fs::hard_link(&this, &program).or_else(|_| fs::copy(&this, &program).map(drop)).unwrap();
    }
    println!(r#"{{"executable":{:?}}}"#, program.to_str()?);
    Some(Role::Cargo)
}
