//! A day on the site, and the folder in which what comes from there is kept.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use common::{Event, Part};
use site::{Client, Day, Page, Settings, SystemClock, spell};
use store::{Inputs, OWN_INPUT, PAGE_CACHE, Saved, SavedAnswers, answers_path};

use super::name::DayId;
use crate::select::Usage;
use crate::solutions::Solutions;
use crate::terminal::{self, Progress, abridge, safe, shown};
use crate::workspace::Workspace;
use crate::{Options, config};

/// A day of Advent of Code and its folder, which need not exist yet.
#[derive(Debug)]
pub struct DayFolder {
    pub id: DayId,
    pub day: Day,
    pub path: PathBuf,
    pub inputs: Inputs,
    pub solutions: Rc<Solutions>,
}

impl DayFolder {
    /// The folder for a day's number or a puzzle's name.
    pub fn find(day: &str, options: &Options) -> Result<Self> {
        Self::of(DayId::find(day, options)?, options)
    }

    /// [`find`](Self::find), or with no day, the folder for the one that an event has reached.
    pub fn given_or_todays(day: Option<&str>, will_wait: bool, options: &Options) -> Result<Self> {
        if let Some(day) = day {
            return Self::find(day, options);
        }
        let today = Day::current(&SystemClock, will_wait);
        let today = today.filter(|day| options.event.is_none_or(|event| event == day.event()));
        let today = today
            .ok_or_else(|| Usage("give a day; it may be left out only during its event".into()))?;
        note!("The day is {today}");
        Self::of(DayId { event: today.event(), day: today.number() }, options)
    }

    /// The folder for a day.
    pub fn of(id: DayId, options: &Options) -> Result<Self> {
        let Event::Year(year) = id.event else {
            return Err(Usage("the practice puzzles are not on adventofcode.com".into()).into());
        };
        let inputs = inputs(options);
        let path = inputs.day_folder(id.event, id.day);
        Ok(Self {
            id,
            day: Day::new(year, id.day)?,
            path,
            inputs,
            solutions: Rc::clone(&options.solutions),
        })
    }

    /// The user's own input.
    pub fn input(&self) -> PathBuf {
        self.path.join(OWN_INPUT)
    }

    /// The copy of the puzzle's page.
    pub fn cache(&self) -> PathBuf {
        self.path.join(PAGE_CACHE)
    }

    /// Makes the folder, and makes sure that the inputs folder exists and has a `.gitignore`.
    pub fn create(&self) -> Result<()> {
        if self.inputs.create()? {
            terminal::remark(format_args!("made the inputs folder {}", shown(self.inputs.root())));
        }
        fs::create_dir_all(&self.path).with_context(|| format!("cannot make {}", shown(&self.path)))
    }

    /// A client for a day that is open, or that is once the countdown ends.
    pub fn connect(&self, wait: bool) -> Result<Client> {
        let (day, connect) = (self.day, self.solutions.connect()?);
        let Some(left) = day.locked_for(&SystemClock) else {
            return Client::new(Settings::from_env()?, connect);
        };
        if !wait {
            bail!("{}; --wait counts down to it", site::Error::Locked(day, left));
        }
        // A missing token is better found now than at the unlock.
        let client = Client::new(Settings::from_env()?, connect)?;
        note!("{}; waiting", site::Error::Locked(day, left));
        let progress = Progress::start("waiting");
        day.wait(&SystemClock, |left| progress.update(format_args!("unlocks in {}", spell(left))));
        Ok(client)
    }

    /// The page as it was last fetched.
    pub fn cached_page(&self) -> Option<Page> {
        Page::parse(&store::read_stored(&self.cache()).ok()?)
    }

    /// Fetches the page and keeps it. If there is an input, answers earned on it are saved too.
    pub fn fetch_page(&self, client: &Client) -> Result<Page> {
        let progress = Progress::start(format_args!("fetching the page of {}", self.day));
        let page = client.page(self.day)?;
        drop(progress);
        self.create()?;
        for part in Part::BOTH.into_iter().filter(|_| self.input().exists()) {
            if let Some(answer) = page.answer(part) {
                self.save_answer(part, answer);
            }
        }
        self.inputs.replace_file(&self.cache(), page.html().as_bytes())?;
        Ok(page)
    }

    /// Saves an answer that the site has accepted, in place of any other, or says why it did not.
    pub fn save_answer(&self, part: Part, answer: &str) {
        let (input, new) = (self.input(), Saved::Answer(answer.to_owned()));
        let file = shown(&answers_path(&input));
        let save = || {
            let mut saved = SavedAnswers::load(&input)?;
            let instead = match saved.get(part) {
                Some(old) if *old == new => return Ok(()),
                Some(old) => {
                    let old = abridge(&safe(&old.to_string()), 60);
                    format!(", in place of {old}: the site accepted {}", abridge(&safe(answer), 60))
                }
                None => String::new(),
            };
            saved.set(part, new.clone());
            self.inputs.write_answers(&input, &saved)?;
            note!("Saved the answer to part {part} in {file}{instead}");
            anyhow::Ok(())
        };
        if let Err(error) = save() {
            let answer = abridge(&safe(answer), 60);
            terminal::remark(format_args!("{answer} was not saved for part {part}: {error:#}"));
        }
    }
}

/// The inputs folder, or where one belongs: in the workspace, else beside `advent.toml`, else in the
/// working directory.
pub fn inputs(options: &Options) -> Inputs {
    Inputs::locate(options.inputs.as_deref()).unwrap_or_else(|| {
        let top = Workspace::find().ok().map(|it| it.root).or_else(config::folder);
        Inputs::at(top.unwrap_or_default().join("inputs"))
    })
}
