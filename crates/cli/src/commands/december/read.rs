//! `advent read`: shows a puzzle as text, and takes its example.

use std::path::Path;

use anyhow::{Result, bail};
use common::Part;
use site::{Block, Page};
use store::{GUESSES, History, SavedAnswers, Verdict, answers_path};

use super::example::Candidates;
use super::folder::DayFolder;
use super::shelf::Shelf;
use super::{example, snippets};
use crate::terminal::{self, Tone, indent, paint, safe, wrap};
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    /// A day's number, or a puzzle's name [default during an event: today's]
    day: Option<String>,
    /// Show only this part; with --example, part 2 goes to example2.txt
    #[arg(long, short, value_name = "1|2")]
    part: Option<Part>,
    /// Save code block or inline example N as an example of the day
    #[arg(long, short, value_name = "N")]
    example: Option<usize>,
    /// Save this as the example's answer to part 1, or to --part
    #[arg(long, short, value_name = "VALUE", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Print code block N alone
    #[arg(long, short, value_name = "N", conflicts_with_all = ["example", "part", "answer"])]
    block: Option<usize>,
    /// List the inline examples, even though the page has code blocks
    #[arg(long, conflicts_with_all = ["example", "block", "answer"])]
    inline: bool,
    /// Fetch the page again, as after solving a part in the browser
    #[arg(long)]
    refresh: bool,
    /// Count down to the unlock, and then fetch the page
    #[arg(long, short)]
    wait: bool,
    /// Replace the part's first example, or an answer that differs
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let folder = DayFolder::given_or_todays(args.day.as_deref(), args.wait, options)?;
    let page = if args.refresh {
        folder.fetch_page(&folder.connect(args.wait)?)?
    } else {
        page(&folder, args.wait)?
    };
    if let Some(number) = args.block {
        let block = snippets::numbered(&page, number)?.text;
        out!("{}", safe(block.strip_suffix('\n').unwrap_or(block)));
    } else if args.example.is_some() || args.answer.is_some() {
        let snippet = args.example.map(|number| snippets::numbered(&page, number)).transpose()?;
        let part = args.part.unwrap_or(Part::One);
        example::take(
            &folder,
            &Shelf::of(&folder, options)?,
            &page,
            part,
            snippet.as_ref(),
            args.answer.as_deref(),
            args.force,
        )?;
    } else if args.part.is_some_and(|part| part.index() >= page.parts().len()) {
        bail!("part 2 is still locked; if you solved part 1 in the browser, add --refresh");
    } else {
        show(&folder, &page, args.part, args.inline);
    }
    Ok(Status::Fine)
}

/// The cached page, or a fresh one if there is none or part two has opened since.
pub fn page(folder: &DayFolder, wait: bool) -> Result<Page> {
    let fetch = || folder.fetch_page(&folder.connect(wait)?);
    match folder.cached_page() {
        None => fetch(),
        Some(old) if old.parts().len() < 2 && solved_since_cached(folder) => {
            // A binary that lacks the client hands over, which is no failure to fetch.
            folder.solutions.connect()?;
            Ok(fetch().unwrap_or_else(|error| {
                terminal::remark(format_args!("this is the page from before part 2: {error:#}"));
                old
            }))
        }
        Some(page) => Ok(page),
    }
}

/// Whether anything written since the page was fetched says that part one is solved.
fn solved_since_cached(folder: &DayFolder) -> bool {
    let modified = |file: &Path| file.metadata().and_then(|it| it.modified()).ok();
    let is_newer = |file: &Path| modified(file) > modified(&folder.cache());
    let history = History::load(&folder.path);
    let mut guesses = history.iter().flat_map(History::guesses).filter(|it| it.part == Part::One);
    let accepted = guesses.any(|it| matches!(it.verdict, Verdict::Right | Verdict::WrongLevel));
    let saved = SavedAnswers::load(&folder.input()).is_ok_and(|it| it.get(Part::One).is_some());
    (accepted && is_newer(&folder.path.join(GUESSES)))
        || (saved && is_newer(&answers_path(&folder.input())))
}

/// Prints the text, and what can be taken from it.
pub fn show(folder: &DayFolder, page: &Page, only: Option<Part>, with_inline: bool) {
    show_text(page, only);
    snippets::list(folder, page, only, with_inline);
    for part in Part::BOTH.into_iter().filter(|&part| only.is_none_or(|only| only == part)) {
        if let Some(offer) = Candidates::of(page, part, None).offer() {
            let flags =
                if part == Part::Two { "--part 2 --answer VALUE" } else { "--answer VALUE" };
            out!("{offer}\nTake one as the example's answer: {}", folder.id.command("read", flags));
        }
    }
}

/// Prints the text alone.
pub fn show_text(page: &Page, only: Option<Part>) {
    let (mut paragraphs, mut code_blocks) = (Vec::new(), 0);
    for (index, blocks) in page.parts().iter().enumerate() {
        let mut own: Vec<_> = blocks.iter().map(|it| lay_out(it, &mut code_blocks)).collect();
        let answer = Part::BOTH.get(index).and_then(|&part| page.answer(part));
        own.extend(answer.map(|it| paint(Tone::Good, format!("Your answer was {}.", safe(it)))));
        if only.is_none_or(|part| part.index() == index) {
            paragraphs.append(&mut own);
        }
    }
    paragraphs.extend(page.input().map(|input| format!("Your puzzle input is `{}`.", safe(input))));
    out!("{}", paragraphs.join("\n\n"));
}

/// A block as it is shown. `code_blocks` counts those so far.
fn lay_out(block: &Block, code_blocks: &mut usize) -> String {
    let text = safe(block.text());
    match block {
        Block::Heading(_) => paint(Tone::Strong, text),
        Block::Paragraph(_) => wrap(&text, ""),
        Block::Item(depth, _) => wrap(&text, &format!("{}- ", "  ".repeat((*depth).min(8)))),
        Block::Code(_) => {
            *code_blocks += 1;
            format!(
                "{}\n{}",
                paint(Tone::Faint, format!("[block {code_blocks}]")),
                indent(&text, 4)
            )
        }
    }
}
