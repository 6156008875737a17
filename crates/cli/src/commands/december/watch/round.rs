//! One round: the build, the examples, and the real input if they pass.

use anyhow::Result;
use clap::Parser;
use common::{Event, Example, Part};

use crate::commands::december::name::DayId;
use crate::input::Source;
use crate::{Cli, Options, Status, script, terminal};

pub fn run(id: DayId, part: Option<Part>, options: &Options) -> Result<Status> {
    let entry = options.puzzle(&id.day.to_string())?;
    script::show_output(script::Showing::Judged);
    let day = |source: Option<&str>| {
        let mut words = vec!["advent".to_owned(), "day".to_owned(), id.day.to_string()];
        words.extend(source.map(String::from));
        words.extend(part.map(|part| format!("--part={part}")));
        Cli::try_parse_from(words)?.command.run(options)
    };
    let real = || {
        if matches!(Source::choose(entry, None, options), Ok(Source::File(_))) {
            return day(None);
        }
        let how = match id.event {
            Event::Year(_) => format!("`{}` fetches it", id.command("download", "")),
            Event::Practice => format!("save it as inputs/{}/input.txt", entry.id()),
        };
        terminal::remark(format_args!("there is no input yet; {how}"));
        Ok(Status::Fine)
    };
    in_turn(entry.examples, || day(Some("--example")), real)
}

fn in_turn(
    examples: &[Example],
    run_examples: impl FnOnce() -> Result<Status>,
    run_real: impl FnOnce() -> Result<Status>,
) -> Result<Status> {
    if examples.is_empty() {
        terminal::remark("there is no example yet; put one in example.txt");
    } else if run_examples()? == Status::Failed {
        terminal::remark("the example fails, so the real input was not run");
        return Ok(Status::Failed);
    }
    run_real()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaches_real_input(examples: &[Example], outcome: Status) -> bool {
        let mut reached = false;
        let real = || {
            reached = true;
            Ok(Status::Fine)
        };
        in_turn(examples, || Ok(outcome), real).unwrap();
        reached
    }

    #[test]
    fn a_failing_example_stops_the_round() {
        assert!(reaches_real_input(&[Example::new("1")], Status::Fine));
        assert!(!reaches_real_input(&[Example::new("1")], Status::Failed));
        assert!(reaches_real_input(&[], Status::Failed));
    }
}
