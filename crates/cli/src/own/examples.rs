//! The examples of a user's crate. Each is a file such as `example.txt`, and has a line with its answers
//! in `src/examples.rs`. Editing that line leaves every other byte as it was.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use common::Part;
use regex::{NoExpand, Regex};

use super::list::line_ending;
use crate::terminal::{abridge, safe, shown};

/// A string literal.
const STRING: &str = r#""(?:[^"\\]|\\.)*""#;
const METHODS: [&str; 2] = ["part_one", "part_two"];

/// The file of the example with this number, from 1.
pub fn file(number: usize) -> String {
    if number == 1 { "example.txt".to_owned() } else { format!("example{number}.txt") }
}

/// The expression for the text of an example's file.
pub fn included(file: &str) -> String {
    format!("include_str!(\"../{file}\")")
}

/// Lists the example in `file`, with this answer if one is given, and returns the source file that
/// lists it. Only `force` replaces a different answer.
pub fn list(
    folder: &Path,
    file: &str,
    answer: Option<(Part, &str)>,
    force: bool,
) -> Result<PathBuf> {
    edit(folder, file, |calls, path| {
        let Some((part, answer)) = answer else { return Ok(calls.to_owned()) };
        let (method, literal) = (METHODS[part.index()], format!("{answer:?}"));
        let call = format!(".{method}({literal})");
        let old = Regex::new(&format!(r"\.{method}\(\s*({STRING})\s*\)"))?;
        match old.captures(calls) {
            None => Ok(calls.to_owned() + &call),
            Some(found) if found[1] != literal && !force => {
                let old = abridge(&safe(found[1].trim_matches('"')), 60);
                bail!("{} has {old} for that example (--force replaces it)", shown(path))
            }
            Some(_) => Ok(old.replace(calls, NoExpand(&call)).into_owned()),
        }
    })
}

/// Drops the answers to the example in `file`, once that holds another text.
pub fn forget_answers(folder: &Path, file: &str) -> Result<PathBuf> {
    let stale = Regex::new(&format!(r"\s*\.(?:part_one|part_two|ours)\(\s*(?:{STRING})?\s*\)"))?;
    edit(folder, file, |calls, _| Ok(stale.replace_all(calls, "").into_owned()))
}

/// Changes the calls that follow an example's `Example::new(…)`, which is added if it is not there.
fn edit(
    folder: &Path,
    file: &str,
    change: impl Fn(&str, &Path) -> Result<String>,
) -> Result<PathBuf> {
    let path = folder.join("src/examples.rs");
    let failed = || format!("cannot add {file} to the examples in {}", shown(&path));
    let old = fs::read_to_string(&path).with_context(failed)?;
    let head = format!("Example::new({})", included(file));
    let call = format!(r#"\s*\.\w+\((?:{STRING}|\((?:{STRING}|[^()"])*\)|[^()"])*\)"#);
    let listed = Regex::new(&format!(r"(?m)^[^/\n]*{}((?:{call})*)", regex::escape(&head)))?;

    let mut new = old.clone();
    if let Some(calls) = listed.captures(&old).and_then(|found| found.get(1)) {
        new.replace_range(calls.range(), &change(calls.as_str(), &path)?);
    } else {
        let list = Regex::new(r"(?s)const EXAMPLES.*?[,\[]\s*\n\];")?;
        let end = list.find(&old).context("EXAMPLES is not laid out one to a line");
        let line = format!("    {head}{},{}", change("", &path)?, line_ending(&old));
        new.insert_str(end.with_context(failed)?.end() - "];".len(), &line);
    }
    if new != old {
        store::replace(&path, new.as_bytes())?;
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE: &str = r#"Example::new(include_str!("../example.txt"))"#;

    fn edited(line: &str, change: impl Fn(&Path) -> Result<PathBuf>) -> Result<String> {
        let (folder, start) = (tempfile::tempdir()?, "const EXAMPLES: &[Example] = &[\n    ");
        let source = format!("// {ONE}\n{start}{line},\n]; // mine\n");
        store::create(&folder.path().join("src/examples.rs"), source.as_bytes())?;
        let new = fs::read_to_string(change(folder.path())?)?;
        Ok(new.replace(&format!("// {ONE}\n{start}"), "").replace(",\n]; // mine\n", ""))
    }

    #[test]
    fn a_change_keeps_the_rest_of_its_example() -> Result<()> {
        let set = r#".set(&[("size", -7)])"#;
        let old = format!("{ONE}\n    {set}.part_one(\"1)\")");
        let answer =
            |force| move |it: &Path| list(it, "example.txt", Some((Part::One, "$\"")), force);
        assert!(edited(&old, answer(false)).is_err());
        assert_eq!(edited(&old, answer(true))?, format!("{ONE}\n    {set}.part_one(\"$\\\"\")"));
        assert_eq!(
            edited(&old, |it| forget_answers(it, "example.txt"))?,
            format!("{ONE}\n    {set}")
        );
        Ok(())
    }

    #[test]
    fn another_file_is_added_to_the_list() -> Result<()> {
        let added = edited(ONE, |it| list(it, "example2.txt", Some((Part::Two, "5")), false))?;
        assert_eq!(added, format!("{ONE},\n    {}.part_two(\"5\")", ONE.replace("e.t", "e2.t")));
        Ok(())
    }
}
