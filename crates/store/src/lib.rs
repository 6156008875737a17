//! Finds, reads and writes the files under `inputs/`.
//!
//! ```text
//! inputs/2021/day04/input.txt     an input
//! inputs/2021/day04/input.toml    its answers
//! inputs/2021/day04/guesses.toml  what was submitted, and how the site judged it
//! ```

mod answers;
mod folder;
mod guess;
mod history;
mod own;
mod protect;
mod read;
mod survey;
mod write;

pub use answers::{Saved, SavedAnswers, answers_path};
pub use folder::{Inputs, OWN_INPUT, PAGE_CACHE, SAMPLE_INPUT, StoredDay, examples, is_example};
pub use guess::{Guess, Objection, Verdict, objection, rejection};
pub use history::{GUESSES, History, HistoryLock};
pub use judge::Accident;
pub use own::{REPLACED, essence};
pub use read::{MAX_INPUT_BYTES, ensure_regular, read_bytes, read_file, read_stored, read_stream};
pub use survey::{BASELINES, Fault, Stray, Survey};
pub use write::{create, replace};
