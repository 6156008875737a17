//! Making absolute paths lead into the copy.
//!
//! Scripts have them, and so do the files that `cmake` and its like generate, which would otherwise
//! build in the real folder.

use std::path::PathBuf;

/// Real paths, each with the path that takes its place.
#[derive(Debug, Default)]
pub struct Redirect(Vec<(String, String)>);

impl Redirect {
    /// Takes each copy's path with the real one.
    pub fn new(places: impl Iterator<Item = (PathBuf, PathBuf)>) -> Self {
        let text = |path: PathBuf| path.into_os_string().into_string().ok();
        let mut pairs: Vec<_> =
            places.filter_map(|(copy, real)| Some((text(real)?, text(copy)?))).collect();
        if cfg!(windows) {
            // Source code writes a backslash as a slash, or doubles it.
            let spelled = |with: &str| {
                let respell = |path: &String| path.replace('\\', with);
                pairs.iter().map(|(real, copy)| (respell(real), respell(copy))).collect::<Vec<_>>()
            };
            pairs = [spelled(r"\"), spelled("/"), spelled(r"\\")].concat();
        }
        Self(pairs)
    }

    /// The text with every such path replaced, wherever it is a whole path or the start of one.
    pub fn apply(&self, text: &str) -> String {
        let mut found = Vec::new();
        for (real, copy) in &self.0 {
            let spans = text.match_indices(real).map(|(start, _)| start..start + real.len());
            let whole = spans.filter(|it| begins(&text[..it.start]) && ends(&text[it.end..]));
            found.extend(whole.map(|span| (span, copy)));
        }
        found.sort_by_key(|(span, _)| span.start);
        let (mut redirected, mut done) = (String::new(), 0);
        for (span, copy) in found {
            if span.start >= done {
                redirected.extend([&text[done..span.start], copy]);
                done = span.end;
            }
        }
        redirected + &text[done..]
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_-.".contains(c)
}

/// Whether a path can begin after this text. An option such as `-I` may be joined to it.
fn begins(before: &str) -> bool {
    let word = &before[before.trim_end_matches(is_in_name).len()..];
    let continues = before.ends_with([')', '}', '~']);
    !continues && (word.is_empty() || (word.len() == 2 && word.starts_with('-')))
}

fn ends(after: &str) -> bool {
    !after.starts_with(is_in_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_paths_are_redirected() {
        let places = ["/me/aoc", "/me/aoc/run.sh"].map(|it| (format!("/c{it}").into(), it.into()));
        let redirect = Redirect::new(places.into_iter());
        assert_eq!(
            redirect.apply("cd /me/aoc && cc -I/me/aoc/lib '/me/aoc/run.sh'"),
            "cd /c/me/aoc && cc -I/c/me/aoc/lib '/c/me/aoc/run.sh'"
        );
        let others = "/me/aoc-2022 /you/me/aoc ../me/aoc $(TOP)/me/aoc ~/me/aoc";
        assert_eq!(redirect.apply(others), others);
    }
}
