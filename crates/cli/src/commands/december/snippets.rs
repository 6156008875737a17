//! What can be taken from a page as an example: its code blocks, and code in its running text.

use anyhow::Result;
use common::Part;
use common::text::{counted, join};
use site::{Block, Page};

use super::folder::DayFolder;
use crate::select::Usage;
use crate::terminal::{Tone, abridge, paint, safe};

/// A code block, or a piece of inline code.
pub struct Snippet<'a> {
    pub text: &'a str,
    /// For inline code, the code after it in its sentence, from the last to the first.
    pub values: Vec<&'a str>,
    /// The index of the article that it is in.
    article: usize,
    is_inline: bool,
}

/// The blocks, and then the inline examples. They are numbered from 1 in this order.
fn all(page: &Page) -> Vec<Snippet<'_>> {
    let mut all = Vec::new();
    for (article, blocks) in page.parts().iter().enumerate() {
        let texts = blocks.iter().filter(|it| matches!(it, Block::Code(_))).map(Block::text);
        all.extend(texts.map(|text| Snippet { text, values: vec![], article, is_inline: false }));
    }
    for part in Part::BOTH {
        all.extend(page.inline_examples(part).into_iter().map(|it| Snippet {
            text: it.text,
            values: it.values,
            article: part.index(),
            is_inline: true,
        }));
    }
    all
}

pub fn numbered(page: &Page, number: usize) -> Result<Snippet<'_>> {
    let mut all = all(page);
    if (1..=all.len()).contains(&number) {
        return Ok(all.swap_remove(number - 1));
    }
    let blocks = page.code_blocks().count();
    let has = match all.len() - blocks {
        0 => counted(blocks, "code block"),
        inline => {
            format!("{} and {}", counted(blocks, "code block"), counted(inline, "inline example"))
        }
    };
    Err(Usage(format!("there is no block {number}; the page has {has}")).into())
}

/// Lists the snippets of one part or of both. Inline code is seldom the example where part one has a
/// block, so there it is listed only `with_inline`.
pub fn list(folder: &DayFolder, page: &Page, only: Option<Part>, with_inline: bool) {
    let all = all(page);
    let with_inline = with_inline || !all.iter().any(|it| it.article == 0 && !it.is_inline);
    let shown =
        (1..).zip(&all).filter(|(_, it)| only.is_none_or(|part| part.index() == it.article));
    let (inline, blocks): (Vec<_>, Vec<_>) = shown.partition(|(_, it)| it.is_inline);
    let inline = if with_inline { inline } else { Vec::new() };

    let mut is_empty = true;
    for (heading, snippets) in [("Code blocks", blocks), ("Inline examples", inline)] {
        if !snippets.is_empty() {
            let rows = snippets.iter().map(|(number, it)| format!("{number:4}  {}", row(it)));
            out!("\n{}\n{}", paint(Tone::Strong, heading), join(rows, "\n"));
            is_empty = false;
        }
    }
    if !is_empty {
        let flags = if only == Some(Part::Two) { "--part 2 --example N" } else { "--example N" };
        out!("Take one as the example: {}", folder.id.command("read", flags));
    }
}

fn row(snippet: &Snippet<'_>) -> String {
    let first = abridge(&safe(snippet.text.lines().next().unwrap_or_default()), 56);
    if snippet.is_inline {
        format!("part {}  {first}", snippet.article + 1)
    } else {
        format!("{:>9}  {first}", counted(snippet.text.lines().count(), "line"))
    }
}
