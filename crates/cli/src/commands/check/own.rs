//! The answer to judge: the one that was given, or else that of the user's solution.

use anyhow::{Result, bail, ensure};

use super::Args;
use crate::commands::DayId;
use crate::input::Source;
use crate::select::{Usage, whose};
use crate::solutions::Solution;
use crate::solve::{Outcome, Parsed};
use crate::terminal::Progress;
use crate::{Options, script};

/// The answer for a text that was read from `source`.
pub fn answer(args: &Args, source: &Source, text: &str, options: &Options) -> Result<String> {
    if let Some(given) = &args.answer {
        return Ok(given.clone());
    }
    let id = DayId::find(&args.day, options)?;
    let has_own = options.choose(&args.day).is_ok_and(Solution::is_users);
    ensure!(
        has_own,
        Usage(format!("give an answer, or have a solution give it: {}", id.how_to_begin()))
    );
    let entry = options.puzzle(&args.day)?;
    let _progress = Progress::start(format_args!("running {}", whose(entry)));
    let parsed =
        Parsed::quietly(entry, source, text, options).map_err(|it| it.into_error(source))?;
    let solved = parsed.solve_alone(args.part, None);
    script::finish();
    match solved.outcome {
        Outcome::Answer(answer) => Ok(answer),
        outcome => bail!("nothing to check: part {} of {}: {outcome}", args.part, whose(entry)),
    }
}
