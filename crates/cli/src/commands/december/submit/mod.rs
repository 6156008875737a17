//! `advent submit`: sends an answer, unless what is known already rules it out.

mod answer;
mod form;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use common::{Entry, Part};
use site::{Client, Clock, Reply, SystemClock, spell};
use store::{GUESSES, Guess, History, HistoryLock, Objection, Saved, SavedAnswers, Verdict};

use self::form::Form;
use super::ask::ask;
use super::folder::DayFolder;
use super::name::{DayId, day_of_folder, given_or_folders};
use crate::commands::{check, hint, stars};
use crate::select::{self, Usage};
use crate::terminal::{self, Progress, Tone, paint, safe, shown};
use crate::{Options, Status, script};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A day's number, or a puzzle's name [default: the folder's, such as day05]
    day: Option<String>,
    /// 1 or 2 [default: the first that you have yet to earn]
    part: Option<Part>,
    /// The answer, or - to read it from standard input [default: what your solution makes of input.txt]
    #[arg(allow_negative_numbers = true)]
    pub answer: Option<String>,
    /// The file to solve, even if it looks cut off [default: your input.txt]
    #[arg(long, short, value_name = "FILE", conflicts_with = "answer")]
    input: Option<PathBuf>,
    /// Send although the example fails, the answer has an odd form, or it is part 1's
    #[arg(long)]
    force: bool,
    /// Send a built-in solution's answer without being asked
    #[arg(long)]
    yes: bool,
}

const SAME_ACCOUNT: &str = "Are input.txt and the token from the same account?";

pub fn run(args: &Args, options: &Options) -> Result<Status> {
    let day = given_or_folders(args.day.as_deref())?;
    options.check_year_to_submit(&day)?;
    let folder = DayFolder::find(&day, options)?;
    let Some(part) = args.part.map_or_else(|| next_part(&folder), |part| Ok(Some(part)))? else {
        bail!("not sent: {} is solved", folder.id);
    };
    if part == Part::Two && folder.day.is_last() {
        return Err(Usage(format!("{} ends its year, and has no second answer", folder.id)).into());
    }
    if let Some(left) = folder.day.locked_for(&SystemClock) {
        bail!(site::Error::Locked(folder.day, left));
    }
    // Any handing over has to come before standard input is read, or a question is asked.
    options.solutions.connect()?;
    options.solutions.require([folder.id.event])?;
    let (answer, solution) = if let Some(given) = &args.answer {
        (answer::given(given, Form::of(&folder, part), args.force)?, None)
    } else {
        let entry = answer::solution(&day, folder.id, part, options)?;
        ensure!(
            select::is_users(entry) || !options.no_spoilers,
            "not sent: that would be advent's built-in answer, which --no-spoilers keeps back"
        );
        (answer::computed(entry, &folder, part, args.force, options)?, Some(entry))
    };

    // From here on, Ctrl-C stops at once.
    script::finish();
    folder.create()?;
    let lock = HistoryLock::take(&folder.path)?;
    let mut history = History::load(&folder.path)?;
    out!("{}", paint(Tone::Strong, safe(&folder.heading())));
    if let Some(right) = folder.accepted(part)? {
        let [ours, theirs] = [&answer, &right].map(|text| safe(text));
        ensure!(answer == right, "not sent: part {part} is solved; it was {theirs}, not {ours}");
        out!("{} {ours} was accepted before, so nothing was sent.", paint(Tone::Good, "Right:"));
        folder.save_answer(part, &answer);
        return Ok(Status::Fine);
    }

    // A refusal shows the answer, which may be ours, so consent comes first.
    if let Some(entry) = solution {
        announce(entry, &folder, part, args.yes)?;
    }
    check_history(&folder, &history, part, &answer, args.force)?;
    let client = folder.connect(false)?;
    let reply = send(&client, &folder, &mut history, &lock, part, &answer)?;
    report(&folder, part, &answer, &reply);
    if reply.verdict.is_wrong() {
        name_the_slip(&folder, part, &answer, options);
        if let Some(pointer) = hint::pointer(folder.id, part, options) {
            out!("{pointer}");
        }
    } else if reply.verdict == Verdict::Right {
        folder.save_answer(part, &answer);
        match part {
            Part::One if folder.day.is_last() => {}
            Part::One => out!("Next: {}", folder.id.command("read", "--part 2")),
            Part::Two => out!("Next: {}", folder.id.command("verify", "")),
        }
    }
    Ok(Status::fine_if(reply.verdict == Verdict::Right))
}

/// The first part that is not known to be earned.
fn next_part(folder: &DayFolder) -> Result<Option<Part>> {
    let DayId { day, .. } = folder.id;
    if let Some(here) = day_of_folder().filter(|&here| day <= 2 && here != day) {
        bail!(Usage(format!(
            "not sent: {day} may be a day or a part. Give both, as in `submit {here} {day}` or \
             `submit {day} 1`"
        )));
    }
    let parts = if folder.day.is_last() { 1 } else { 2 };
    Ok(Part::BOTH[..parts].get(stars(&folder.path)).copied())
}

/// Says whose answer is about to go. Ours would take the star from a user who meant to earn it.
fn announce(entry: &Entry, folder: &DayFolder, part: Part, is_agreed: bool) -> Result<()> {
    if select::is_users(entry) {
        note!("The answer is from {}", select::whose(entry));
        return Ok(());
    }
    terminal::remark(format_args!(
        "the answer is from advent's built-in {}, not from one of yours; {}",
        select::whose(entry),
        folder.id.how_to_begin()
    ));
    if is_agreed {
        return Ok(());
    }
    let Some(reply) = ask("Send it, and take the star? [y/N]")? else {
        bail!(
            "not sent: --yes takes the star with our answer. To send one of yours from a pipe, use `{}`",
            folder.id.command("submit", &format!("{part} -"))
        );
    };
    ensure!(matches!(reply.to_lowercase().as_str(), "y" | "yes"), "not sent");
    Ok(())
}

/// Fails if what was sent before is a reason not to send this answer to an unsolved part.
fn check_history(
    folder: &DayFolder,
    history: &History,
    part: Part,
    answer: &str,
    force: bool,
) -> Result<()> {
    let mut guesses = history.guesses().to_vec();
    if force {
        // The user may since have put the right account's token in place. The wait still holds.
        for (index, guess) in guesses.iter_mut().enumerate() {
            if guess.answer == answer && history.was_anothers(index) {
                guess.verdict = Verdict::NotJudged;
            }
        }
    }
    let was_anothers = |guess| {
        guesses.iter().rposition(|it| it == guess).is_some_and(|it| history.was_anothers(it))
    };
    let was = |guess: &Guess| format!("{} was {}", safe(&guess.answer), guess.verdict.meaning());
    let why = match store::objection(&guesses, part, answer, SystemClock.now().as_secs()) {
        None if part == Part::Two && !force && answers_part_one(folder, answer)? => bail!(
            "not sent: {} is the answer to part 1 (--force sends it for part 2)",
            safe(answer)
        ),
        None => return Ok(()),
        Some(Objection::Solved(_)) => format!("part {part} is solved"),
        Some(Objection::Repeat(guess)) if was_anothers(guess) => {
            format!("{} already; if you have changed the token since, add --force", was(guess))
        }
        Some(Objection::Repeat(guess)) => format!("{} already", was(guess)),
        Some(Objection::OutOfBounds(guess)) => {
            format!("{}, which rules out {}", was(guess), safe(answer))
        }
        Some(Objection::Wait(left)) => format!("the site asked you to wait; {} left", spell(left)),
    };
    bail!("not sent: {why} (see {})", shown(&folder.path.join(GUESSES)))
}

/// Whether the site has accepted this answer for part one, or it is saved as that part's.
fn answers_part_one(folder: &DayFolder, answer: &str) -> Result<bool> {
    let saved = SavedAnswers::load(&folder.input()).unwrap_or_default();
    Ok(folder.accepted(Part::One)?.as_deref() == Some(answer)
        || saved.get(Part::One) == Some(&Saved::Answer(answer.to_owned())))
}

/// Makes the one request, and writes down both the attempt and what came of it.
fn send(
    client: &Client,
    folder: &DayFolder,
    history: &mut History,
    lock: &HistoryLock,
    part: Part,
    answer: &str,
) -> Result<Reply> {
    let earlier = history.guesses().iter().rfind(|it| it.part == part && it.answer == answer);
    if earlier.is_some_and(|guess| guess.verdict == Verdict::Unknown) {
        terminal::remark("this answer may have been sent before, but no verdict came");
    }
    history.begin(lock, part, answer, SystemClock.now().as_secs())?;
    note!("Sending {} for {} part {part}", safe(answer), folder.id);
    let progress = Progress::start("waiting for the verdict");
    let result = client.submit(folder.day, part, answer);
    drop(progress);

    let (verdict, wait) = match &result {
        Ok(reply) => (reply.verdict, reply.wait.as_secs()),
        Err(error) if error.may_have_counted() => (Verdict::Unknown, 0),
        Err(_) => (Verdict::NotJudged, 0),
    };
    if verdict != Verdict::OtherAccount && result.as_ref().is_ok_and(Reply::says_anothers) {
        history.mark_as_anothers();
    }
    // The verdict is worth more than its record, so a failure here must not hide it.
    if let Err(error) = history.settle(verdict, SystemClock.now().as_secs(), wait) {
        terminal::remark(format_args!("the verdict was not recorded: {error:#}"));
    }
    match result {
        Err(error) if error.may_have_counted() => bail!("{error}\n{}", in_doubt(folder)),
        result => Ok(result?),
    }
}

/// Names the slips that give this wrong answer, as `advent check` does.
fn name_the_slip(folder: &DayFolder, part: Part, answer: &str, options: &Options) {
    let (DayId { event, day }, input) = (folder.id, folder.input());
    let Some(ours) = options.solutions.held(event, day).filter(|_| input.is_file()) else { return };
    let progress = Progress::start("looking for the slip");
    let hints = check::hints(ours, &input, part, answer, options);
    drop(progress);
    for hint in hints {
        out!("{} {hint}", paint(Tone::Strong, "hint:"));
    }
    let check = folder.id.command("check", &format!("{part} ANSWER"));
    out!("`{check}` judges an answer offline, and names the slip, with no wait.");
}

fn in_doubt(folder: &DayFolder) -> String {
    let read = folder.id.command("read", "--refresh");
    format!("The answer may have counted, and was not sent again. `{read}` shows if it was right.")
}

fn report(folder: &DayFolder, part: Part, answer: &str, reply: &Reply) {
    let answer = safe(answer);
    let [wrong, unjudged] = [paint(Tone::Bad, "Wrong:"), paint(Tone::Warning, "Not judged:")];
    match reply.verdict {
        Verdict::Right => out!("{} {answer} solves part {part}.", paint(Tone::Good, "Right:")),
        Verdict::Wrong => out!("{wrong} {answer} is not the answer."),
        Verdict::TooHigh | Verdict::TooLow => {
            out!("{wrong} {answer} is {}.", reply.verdict.meaning());
            if reply.says_anothers() {
                out!("It is right for someone else, perhaps by chance. {SAME_ACCOUNT}");
            }
        }
        Verdict::OtherAccount => out!("{wrong} {answer} is right for someone else. {SAME_ACCOUNT}"),
        Verdict::TooSoon => out!("{unjudged} it is too soon after your last answer."),
        Verdict::WrongLevel => out!(
            "{unjudged} part {part} is solved already, or still locked. `{}` shows which.",
            folder.id.command("read", "--refresh")
        ),
        Verdict::NotJudged | Verdict::Unknown => {
            out!("{} {}", paint(Tone::Warning, "Unknown reply:"), safe(&reply.text));
            out!("{}", in_doubt(folder));
        }
    }
    if !reply.wait.is_zero() {
        out!("Wait {} before the next answer.", spell(reply.wait));
    }
}
