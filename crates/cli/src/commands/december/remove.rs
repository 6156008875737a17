//! `advent remove`: takes a solution off the user's list. Its source stays.

use anyhow::Result;

use super::name::DayId;
use super::new::install;
use crate::own::list::List;
use crate::terminal::shown;
use crate::workspace::Workspace;
use crate::{Options, Status};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a solution's name. Without --solution, your newest of the day goes
    day: String,
}

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let (workspace, id) = (Workspace::find()?, DayId::find(&args.day, options)?);
    let (solution, source) = id.own_crate(options.wanted(&args.day)?.2, options)?;
    let _lock = install::lock(&workspace);
    let mut list = List::read(&workspace.root)?;
    list.remove(source)?;
    install::edit(&list.finish())?;
    out!("Removed your solution `{}` of {id} from your list.", solution.solution);
    out!("Its source is still in {}, which is yours to keep or delete.", shown(&source.folder));
    Ok(Status::Fine)
}
