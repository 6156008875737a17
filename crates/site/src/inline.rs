//! Examples that stand in a page's running text, as on many pages before 2021.

use std::collections::HashSet;

use crate::html::Block;

/// Words that announce an example.
const CUES: [&str; 3] = ["example", "suppose", "for instance"];

/// What stands between two examples that share a sentence.
const JOINS: [&str; 5] = [",", "and", ", and", "or", ", or"];

/// How much of the code after an example is kept.
const MAX_VALUES: usize = 20;

/// A piece of inline code that may be an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inline<'a> {
    /// The code.
    pub text: &'a str,
    /// The code after it in its paragraph or item, from the last to the first and each once. The
    /// example's answer is usually among it.
    pub values: Vec<&'a str>,
}

/// The likely examples among the blocks of one part, each once. They are the first code after a
/// cue, and the first in each item of a list. A list that no cue leads into often holds rules, so
/// its items come last.
pub(crate) fn examples(blocks: &[Block]) -> Vec<Inline<'_>> {
    let mut found = Vec::new();
    let mut unannounced = Vec::new();
    let mut is_announced = false;
    for block in blocks {
        let text = block.text();
        let lower = text.to_ascii_lowercase();
        let cue = CUES.iter().filter_map(|cue| lower.find(cue)).min();
        match block {
            Block::Paragraph(_) => {
                is_announced = cue.is_some();
                found.extend(cue.into_iter().flat_map(|start| first_code(text, start)));
            }
            Block::Item(..) if is_announced => found.extend(first_code(text, 0)),
            Block::Item(..) => unannounced.extend(first_code(text, 0)),
            Block::Heading(_) | Block::Code(_) => {}
        }
    }
    found.append(&mut unannounced);
    let mut seen = HashSet::new();
    found.retain(|it| seen.insert(it.text));
    found
}

/// The first code from the byte `start` on, and any that is joined to it, as in "`a`, `b` and `c`".
fn first_code(text: &str, start: usize) -> Vec<Inline<'_>> {
    // Code is in backticks, so the pieces are prose and code in turn.
    let skipped = text[..start].matches('`').count().div_ceil(2);
    let pieces: Vec<_> = text.split('`').collect();
    let pairs = pieces.as_chunks().0.get(skipped..).unwrap_or_default();
    let joined = pairs.iter().skip(1).take_while(|[prose, _]| JOINS.contains(&prose.trim()));
    let (examples, after) = pairs.split_at(pairs.len().min(1 + joined.count()));

    let mut seen = HashSet::new();
    let values = after.iter().rev().map(|&[_, code]| code).filter(|code| seen.insert(*code));
    let values: Vec<_> = values.take(MAX_VALUES).collect();
    let examples = examples.iter().filter(|[_, code]| !code.trim().is_empty());
    examples.map(|&[_, text]| Inline { text, values: values.clone() }).collect()
}
