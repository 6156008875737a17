//! Which inputs `day` runs, and which parts on each.

use anyhow::{Result, ensure};
use common::{Entry, Part};
use judge::stand_in;

use super::Args;
use crate::input::Source;
use crate::select::{self, Usage, heading};
use crate::{Options, terminal};

/// The inputs to run, each with its parts. Only examples and stand-ins come several at a time.
pub fn plan(entry: &Entry, args: &Args, options: &Options) -> Result<Vec<(Source, Vec<Part>)>> {
    let source = match &args.text {
        Some(text) => Some(Source::Text(text.clone())),
        None if args.example => None,
        None => Some(Source::choose(entry, args.input.as_deref(), options)?),
    };
    let wanted = parts(entry, args.part, options)?;
    let shows_working = args.explain || args.explain_all || args.picture.is_some();
    let sources: Vec<_> = match source {
        None | Some(Source::Example(..)) => Source::examples(entry, options).collect(),
        Some(source) if shows_working && options.secrecy(entry, &source, Part::One).answer => {
            terminal::remark(format_args!(
                "the working on {source} would spoil it, so a small input is used instead"
            ));
            return stand_ins(entry, &wanted, options);
        }
        Some(source) => vec![source],
    };
    ensure!(!sources.is_empty(), Usage(format!("{} has no example", heading(entry))));
    let with_parts = sources.into_iter().map(|source| {
        let parts: Vec<_> = wanted.iter().copied().filter(|&p| source.suits(entry, p)).collect();
        (source, parts)
    });
    Ok(with_parts.filter(|(_, parts)| !parts.is_empty()).collect())
}

/// The part that was asked for, or else all that may be shown.
fn parts(entry: &Entry, asked: Option<Part>, options: &Options) -> Result<Vec<Part>> {
    let is_ours = !select::is_users(entry);
    if let Some(part) = asked {
        if is_ours {
            options.ensure_unlocked(entry, part, "that")?;
        }
        return Ok(vec![part]);
    }
    if is_ours && options.is_locked(entry.event, entry.day, Part::Two) {
        terminal::remark("only part 1 is shown until you have solved it");
        return Ok(vec![Part::One]);
    }
    Ok(Part::BOTH.into())
}

/// For each part, the first example that suits it, or else a small generated input.
fn stand_ins(entry: &Entry, parts: &[Part], options: &Options) -> Result<Vec<(Source, Vec<Part>)>> {
    let example =
        |part| Source::examples(entry, options).find(|example| example.suits(entry, part));
    let mut plan = Vec::new();
    for sharing in parts.chunk_by(|&one, &two| example(one) == example(two)) {
        let source = match example(sharing[0]) {
            Some(example) => example,
            None => Source::Generated(stand_in::small_input(entry)?),
        };
        plan.push((source, sharing.to_vec()));
    }
    Ok(plan)
}
