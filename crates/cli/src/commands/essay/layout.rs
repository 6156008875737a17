//! Markdown as plain text: wrapped paragraphs, tables in columns, and links as footnotes.

use std::mem::take;

use common::text::join;
use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag, TagEnd};

use crate::terminal::{Tone, indent, paint, wrap};

pub fn for_terminal(markdown: &str) -> String {
    // A link to a Rust item has no address, and is shown as its text.
    let to_item =
        |link: BrokenLink<'_>| link.reference.starts_with('`').then(|| ("".into(), "".into()));
    let mut page = Page::default();
    for event in
        Parser::new_with_broken_link_callback(markdown, Options::ENABLE_TABLES, Some(to_item))
    {
        page.add(event);
    }
    let notes = (1..).zip(&page.addresses).map(|(number, it)| format!("[{number}] {it}"));
    page.blocks.push(join(notes, "\n"));
    join(page.blocks.iter().filter(|block| !block.is_empty()), "\n\n")
}

#[derive(Default)]
struct Page {
    /// What is laid out already. A blank line goes between blocks.
    blocks: Vec<String>,
    /// The text of the paragraph, item or cell that is open.
    text: String,
    /// What goes before the first line of that text, such as a list's bullet.
    lead: String,
    /// The next item's number, in a list that has numbers.
    number: Option<u64>,
    rows: Vec<Vec<String>>,
    /// The footnote of the link that is open.
    note: String,
    addresses: Vec<String>,
}

impl Page {
    fn add(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) | Event::InlineHtml(text) => self.text += &text,
            Event::Code(code) => self.text.extend(["`", &code, "`"]),
            Event::SoftBreak => self.text.push(' '),
            Event::HardBreak => self.text.push('\n'),
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::List(first) => {
                self.end_paragraph();
                self.number = first;
            }
            Tag::Item => {
                self.lead = self.number.map_or("- ".to_owned(), |number| format!("{number}. "));
                self.number = self.number.map(|number| number + 1);
            }
            Tag::CodeBlock(_) => self.end_paragraph(),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Link { dest_url, .. } if dest_url.starts_with("http") => {
                self.addresses.push(dest_url.into_string());
                self.note = format!(" [{}]", self.addresses.len());
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::Heading(_) => self.blocks.push(paint(Tone::Strong, take(&mut self.text))),
            TagEnd::CodeBlock => self.blocks.push(indent(&take(&mut self.text), 4)),
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(take(&mut self.text));
                }
            }
            TagEnd::Table => self.blocks.push(indent(&columns(&take(&mut self.rows)), 4)),
            TagEnd::Link => self.text += &take(&mut self.note),
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        if !self.text.is_empty() {
            self.blocks.push(wrap(&take(&mut self.text), &take(&mut self.lead)));
        }
    }
}

/// The rows with each cell filled out to the width of its column.
fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, it)| format!("{it:0$}", width(column)));
        join(cells, "  ").trim_end().to_owned()
    };
    join(rows.iter().map(line), "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_is_laid_out_with_nothing_lost() {
        let markdown = "A **[queue]**, as\nin [`plain`], gives a[0].\n\n```text\n1  2\n```\n\n\
            1. one\n2. two\n\n| n | ways |\n| --- | --- |\n| 100 | 2 |\n\n[queue]: https://example.org/q";
        let expected = "A queue [1], as in `plain`, gives a[0].\n\n    1  2\n\n1. one\n\n2. two\n\n    \
            n    ways\n    100  2\n\n[1] https://example.org/q";
        assert_eq!(for_terminal(markdown), expected);
    }
}
