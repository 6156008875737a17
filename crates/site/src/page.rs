//! A day's page.

use std::collections::HashSet;

use common::Part;
use regex::Regex;

use crate::html::{Block, Document, Markup, one_line};
use crate::inline::{self, Inline};

/// A puzzle, as far as one account has unlocked it.
#[derive(Clone, Debug)]
pub struct Page {
    html: String,
    parts: Vec<Vec<Block>>,
    answers: Vec<String>,
    values: Vec<(usize, String)>,
    input: Option<String>,
}

impl Page {
    /// Reads a page; `None` if it has no puzzle.
    ///
    /// ```
    /// use common::Part;
    ///
    /// let html = "<article><pre>1 &lt; 2</pre></article>
    ///             <p>Your puzzle answer was <code>7</code>.</p>";
    /// let page = site::Page::parse(html).unwrap();
    /// assert_eq!(page.code_blocks().collect::<Vec<_>>(), ["1 < 2"]);
    /// assert_eq!([page.answer(Part::One), page.answer(Part::Two)], [Some("7"), None]);
    /// ```
    pub fn parse(html: &str) -> Option<Self> {
        let Document { articles: parts, values, rest } = Document::read(html, Markup::Kept);
        let earned = Regex::new(r"(?i)your puzzle answer was `([^`]+)`").expect("a valid pattern");
        let rest = one_line(&rest);
        let answers = earned.captures_iter(&rest).map(|it| it[1].trim().to_owned()).collect();
        let given = Regex::new(r"(?i)your puzzle input (?:is|was)(?: still)?:? `([^`]+)`");
        let input = given.expect("a valid pattern").captures(&rest).map(|it| it[1].to_owned());
        let has_text = parts.iter().any(|blocks| !blocks.is_empty());
        has_text.then(|| Self { html: html.to_owned(), parts, answers, values, input })
    }

    /// The HTML that it was read from.
    pub fn html(&self) -> &str {
        &self.html
    }

    /// The text of each unlocked part. Code is in backticks, and emphasis between stars.
    pub fn parts(&self) -> &[Vec<Block>] {
        &self.parts
    }

    /// The preformatted blocks, in order. The example is usually among them.
    pub fn code_blocks(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().flatten().filter(|it| matches!(it, Block::Code(_))).map(Block::text)
    }

    /// The pieces of code in a part's running text that may be examples.
    pub fn inline_examples(&self, part: Part) -> Vec<Inline<'_>> {
        self.parts.get(part.index()).map_or(Vec::new(), |blocks| inline::examples(blocks))
    }

    /// The puzzle's title.
    pub fn title(&self) -> Option<&str> {
        let heading = self.parts.first()?.iter().find(|it| matches!(it, Block::Heading(_)))?;
        let text = heading.text().trim_start_matches("---").trim_end_matches("---");
        Some(text.split_once(':')?.1.trim()).filter(|title| !title.is_empty())
    }

    /// The numbers and code that a part's running text emphasises, from the last to the first and
    /// each once. The example's answer is usually among the first few.
    pub fn emphasised(&self, part: Part) -> Vec<&str> {
        let mut seen = HashSet::new();
        let own = self.values.iter().rev().filter(|(article, _)| *article == part.index());
        own.map(|(_, value)| value.as_str()).filter(|value| seen.insert(*value)).collect()
    }

    /// The input, where it is so short that the page gives it: "Your puzzle input is …".
    pub fn input(&self) -> Option<&str> {
        self.input.as_deref()
    }

    /// The answer that the account has earned for a part.
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers.get(part.index()).map(String::as_str)
    }
}
