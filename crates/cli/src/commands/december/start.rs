//! `advent start`: a day's input, its text and a place to write in, in one command.

use anyhow::Result;
use site::Page;

use super::folder::DayFolder;
use super::template::Template;
use super::{download, example, new, read};
use crate::script::Script;
use crate::terminal::{safe, shown};
use crate::workspace::Workspace;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default during an event: today's]
    day: Option<String>,
    /// Count down to the unlock first
    #[arg(long, short)]
    wait: bool,
    /// A name for a solution in Rust, such as `second-try` [default: mine]
    #[arg(long, short, value_parser = new::plain_name)]
    name: Option<String>,
}

/// Each step is skipped if it has been done, so running this again finishes what a failure left.
pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let folder = DayFolder::given_or_todays(args.day.as_deref(), args.wait, options)?;
    let script = options.program_for(folder.id)?;
    let workspace = match (&args.name, &script) {
        (Some(_), _) => Some(Workspace::find()?),
        (None, None) => Workspace::find().ok(),
        (None, Some(_)) => None,
    };
    // A fault in advent.toml is better found now than after the countdown.
    let template =
        script.as_ref().filter(|_| workspace.is_none()).map(Template::find).transpose()?;
    let page = match download::ensure_input(&folder, args.wait, false)? {
        Some(client) => folder.fetch_page(&client)?,
        None => read::page(&folder, args.wait)?,
    };
    match workspace {
        Some(workspace) => in_rust(&workspace, &folder, &page, args.name.as_deref(), options)?,
        None => in_any_language(script.as_ref(), template.flatten(), &folder, &page, options)?,
    }
    Ok(Status::Fine)
}

fn in_rust(
    workspace: &Workspace,
    folder: &DayFolder,
    page: &Page,
    name: Option<&str>,
    options: &Options,
) -> Result<()> {
    let day_crate = if let Ok((_, begun)) = folder.id.own_crate(name, options) {
        begun.folder.clone()
    } else {
        // Making the crate takes a moment, and is better finished than cut short.
        program::interrupt::catch()?;
        new::begin(workspace, folder.id, name, page.title(), options)?
    };
    out!("");
    read::show(folder, page, None, false);
    out!("\nWrite your solution in {}", shown(&day_crate.join("src/lib.rs")));
    out!("Next: {}", folder.id.command("watch", ""));
    Ok(())
}

fn in_any_language(
    script: Option<&Script>,
    template: Option<Template>,
    folder: &DayFolder,
    page: &Page,
    options: &Options,
) -> Result<()> {
    out!("");
    if options.solutions.facts(folder.id.event, folder.id.day).is_some() {
        read::show_text(page, None);
    } else {
        read::show(folder, page, None, false);
    }
    out!("");
    example::begin(folder, page, options)?;
    if let Some(template) = template {
        template.copy()?;
    }
    let Some(script) = script else {
        out!("Name your program in a file called advent.toml, with lines like these:");
        out!("    year = {}\n    run = \"python3 day{{day}}.py\"", folder.id.event);
        out!("Then: {}", folder.id.command("watch", ""));
        return Ok(());
    };
    if let Some(source) = script.recipe.source(folder.id) {
        out!("Write your solution in {}", safe(&shown(&source)));
    }
    out!("Next: {}", folder.id.command("watch", ""));
    Ok(())
}
