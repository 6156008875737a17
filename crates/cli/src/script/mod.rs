//! A program in any language as the user's solution: `--run`.
//!
//! | Module | Does |
//! | --- | --- |
//! | [`recipe`] | Turns the user's command into that for one day |
//! | [`days`] | Decides which days a command runs the program on |
//! | [`examples`] | Gathers a day's examples |
//! | [`printed`] | Runs the program on an input, as a [`Solver`] |
//! | [`answers`] | Finds the answers in what it printed |
//! | [`report`] | Says what came of a run |
//! | [`session`] | Keeps the copy in which it runs |

mod answers;
mod days;
mod examples;
mod printed;
mod recipe;
mod report;
mod session;

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use catalogue::Day;
use common::{Code, Entry, Example, Part, Scale, Settings, Solver};
use judge::Answers;
use store::OWN_INPUT;

pub use self::printed::Printed;
pub use self::recipe::Recipe;
pub use self::session::{Showing, finish, show_output};
use crate::commands::DayId;
use crate::select::Usage;
use crate::terminal::{safe, shown};

/// The name of the solution, for `--solution` and in JSON.
pub const PROGRAM: &str = "program";

/// The user's program for one day.
#[derive(Debug)]
pub struct Script {
    pub id: DayId,
    pub recipe: &'static Recipe,
    /// The program and its arguments.
    pub words: Vec<String>,
    /// The same on one line.
    line: String,
    /// The day's folder of inputs, which need not exist.
    day_folder: PathBuf,
    /// The day's facts, if it is built in.
    pub facts: Option<&'static Day>,
    title: String,
    /// Whether the user has solved part one.
    is_on_part_two: bool,
    /// Whether nothing of part two may be shown.
    is_locked: bool,
    loaded: OnceLock<Loaded>,
}

/// What is read only if the program is to run.
#[derive(Debug)]
struct Loaded {
    entry: Entry,
    /// Our solution, if the day is built in.
    ours: Option<&'static Entry>,
    /// What each of the entry's examples is called.
    example_names: Vec<String>,
}

impl Script {
    /// The program as an entry, so that commands run it as they run a built-in day.
    pub fn load(&'static self, ours: Option<&'static Entry>) -> Result<&'static Entry> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(&loaded.entry);
        }
        self.prepare()?;
        let mut entry = Entry::of_code(self.id.event, self.id.day, Box::leak(Box::new(Runs(self))));
        entry.solution = PROGRAM;
        entry.name = self.facts.map_or(PROGRAM, |it| it.name);
        entry.title = &self.title;
        if let Some(ours) = ours {
            // An input is then repaired or refused just as ours would.
            entry.spaces = ours.spaces;
            entry.layout = ours.layout;
            entry.settings = ours.settings;
        }
        let (example_names, examples): (_, Vec<Example>) =
            examples::gather(self, &entry)?.into_iter().unzip();
        entry.examples = examples.leak();
        Ok(&self.loaded.get_or_init(|| Loaded { entry, ours, example_names }).entry)
    }

    /// Fails if the day has not been begun. Otherwise it shows the command, if that needs showing.
    pub fn prepare(&self) -> Result<()> {
        if let Some(source) = self.recipe.missing_source(self.id) {
            let begin = if self.day_folder.join(OWN_INPUT).exists() {
                "write your solution there".to_owned()
            } else {
                format!("`{}` begins the day", self.id.command("start", ""))
            };
            let ours = if self.facts.is_some() { " (`--solution builtin` runs ours)" } else { "" };
            bail!(Usage(format!("there is no {}; {begin}{ours}", safe(&shown(&source)))));
        }
        self.recipe.announce();
        Ok(())
    }

    fn loaded(&self) -> &Loaded {
        self.loaded.get().expect("only its entry runs a script")
    }

    /// What the entry's example with this index is called.
    pub fn example_name(&self, index: usize) -> &str {
        &self.loaded().example_names[index]
    }

    /// Whether the puzzle has a second answer.
    fn has_part_two(&self) -> bool {
        let is_last = self.id.day == self.id.event.days();
        self.facts.map_or(!is_last, |it| it.sample_answers[Part::Two.index()].is_some())
    }

    /// Answers of the kind that each part has.
    fn typical_answers(&self) -> Answers {
        Part::BOTH.map(|part| {
            let in_sample = self.facts.and_then(|it| it.sample_answers[part.index()]);
            let mut examples = self.loaded().entry.examples.iter();
            in_sample.or_else(|| examples.find_map(|it| it.answer(part))).map(str::to_owned)
        })
    }

    /// The size of a real input, unless they are as short as examples.
    fn official_size(&self) -> Option<usize> {
        let own = self.day_folder.join(OWN_INPUT).metadata().ok();
        let generated = || Some(self.loaded().ours?.generate(1, Scale::OFFICIAL)?.len());
        let size = own.and_then(|it| usize::try_from(it.len()).ok()).or_else(generated);
        size.filter(|&size| size > 200)
    }
}

/// The code of a script's entry.
#[derive(Debug)]
struct Runs(&'static Script);

impl Code for Runs {
    fn parse(&self, text: &str, settings: &Settings) -> Result<Box<dyn Solver>> {
        Ok(Box::new(Printed::new(self.0, text, settings)?))
    }

    fn parse_example(&self, text: &str) -> Result<Box<dyn Solver>> {
        self.parse(text, &Settings::OFFICIAL)
    }

    fn generate(&self, _: u64, _: Scale) -> Option<String> {
        None
    }

    fn read_drawing(&self, dots: &str) -> Option<String> {
        let ours = self.0.loaded().ours;
        ours.map_or_else(|| common::letters::read_text(dots), |ours| ours.read_drawing(dots))
    }

    fn type_name(&self) -> &str {
        &self.0.line
    }
}
