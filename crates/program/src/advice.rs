//! What to write instead of a command that cannot be started.

use std::path::Path;

use crate::scratch::is_path;

/// The endings of source files, each with the command that runs such a file.
const RUNNERS: [(&str, &str); 17] = [
    ("py", if cfg!(windows) { "py" } else { "python3" }),
    ("js", "node"),
    ("mjs", "node"),
    ("cjs", "node"),
    ("ts", "npx tsx"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("php", "php"),
    ("lua", "lua"),
    ("jl", "julia"),
    ("r", "Rscript"),
    ("go", "go run"),
    ("java", "java"),
    ("hs", "runghc"),
    ("exs", "elixir"),
    ("sh", "bash"),
    ("ps1", "pwsh"),
];

/// The endings of source files that have to be compiled first.
const COMPILED: [&str; 6] = ["c", "cc", "cpp", "rs", "kt", "cs"];

/// Advice for a command whose first word could not be started in this folder.
pub fn instead(words: &[String], folder: &Path) -> Option<String> {
    let (first, line) = (words.first()?, words.join(" "));
    if !folder.join(first).is_file() {
        let is_quoted = first.contains(' ');
        return is_quoted
            .then(|| "give the program and its arguments as separate words".to_owned());
    }
    let ending = Path::new(first).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Some(match RUNNERS.iter().find(|(known, _)| *known == ending) {
        Some((_, runner)) => format!("write `{runner} {line}` instead"),
        None if COMPILED.contains(&ending.as_str()) => {
            "compile it, and name the program that comes of that".to_owned()
        }
        None if !is_path(first) => {
            format!("write `./{line}` instead, or put its interpreter first")
        }
        None => format!("put its interpreter first, or make it executable with `chmod +x {first}`"),
    })
}
