//! What a day has for a person to read: its hints and its essay.

use crate::{Entry, Part};

impl Entry {
    /// The [hints](crate::Explain::HINTS) for a part, each on one line, the gentlest first.
    pub fn hints(&self, part: Part) -> Vec<String> {
        let heading = format!("# Part {part}");
        let section = paragraphs(self.hints).skip_while(|it| *it != heading).skip(1);
        section.take_while(|it| !it.starts_with("# Part ")).collect()
    }

    /// The [essay](crate::Explain::ESSAY), as Markdown.
    pub fn essay(&self) -> String {
        let comment = self.essay.lines().map_while(|line| line.strip_prefix("//!"));
        crate::text::unlines(comment.map(|line| line.strip_prefix(' ').unwrap_or(line)))
    }
}

fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    let unwrapped = text.split("\n\n").map(|it| crate::text::join(it.split_whitespace(), " "));
    unwrapped.filter(|paragraph| !paragraph.is_empty())
}
