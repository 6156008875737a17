//! The slips that any day can have: in reading the input, in a constant, and in the last step.

use common::text::unlines;
use common::{Answer, Budget, Part, Settings};

use crate::guard;
use crate::guess::Guess;

/// Where pasted text is commonly cut off: a terminal's line buffer on macOS and on Linux, a Windows
/// command line, and a spreadsheet's cell.
pub const PASTE_LIMITS: [usize; 4] = [1024, 4095, 8191, 32_767];

/// Below this, a wrong answer fits a loose explanation too often by chance.
const LEAST_TELLING: i128 = 100;

/// A misread input may have no answer, so its search stops early. Official ones need a quarter of this.
const MAX_STEPS: usize = 20_000_000;

impl Guess<'_> {
    /// The number type that would turn the right answer into the guess.
    pub(crate) fn arithmetic(&self, right: &Answer) -> Option<&'static str> {
        let right = number(right)?;
        let (least, most) = (i128::from(i32::MIN), i128::from(i32::MAX));
        let is_wrapped = |guess: i128| {
            (least..=u32::MAX.into()).contains(&guess)
                && right.abs_diff(guess).is_multiple_of(1 << 32)
        };
        let is_stuck = |guess: i128| [least, most, u32::MAX.into()].contains(&guess);
        if !(least..=most).contains(&right)
            && self.number::<i128>().is_some_and(|it| is_wrapped(it) || is_stuck(it))
        {
            return Some("the arithmetic overflows 32 bits");
        }
        // Errors add up over a calculation, so the last few of a double's 53 bits may differ.
        let (guess, right) = (self.number::<f64>()?, right as f64);
        (right.abs() >= 2_f64.powi(53) && (guess / right - 1.0).abs() < 2_f64.powi(-48))
            .then_some("a double-precision float rounds the number")
    }

    /// The day's wrong choice that has the guess among its candidates.
    pub(crate) fn wrong_choice(&self, right: &Answer) -> Option<&'static str> {
        number(right).filter(|&right| right >= LEAST_TELLING)?;
        let guess: u128 = self.number()?;
        let choices = guard(|| Ok(self.solver.wrong_choices(self.part))).ok()?;
        choices.into_iter().find(|(_, all)| all.contains(&guess)).map(|(when, _)| when)
    }

    /// A slip that shows in the number itself. It says little of the cause, so it is a last resort.
    pub(crate) fn last_step(&self, right: &Answer) -> Option<&'static str> {
        let right = number(right).filter(|right| right.saturating_abs() >= LEAST_TELLING)?;
        let guess: i128 = self.number()?;
        let part_one = || guard(|| self.solver.solve(Part::One)).ok().and_then(|it| number(&it));
        let (digits, typed) = (right.to_string(), guess.to_string());
        Some(match guess.checked_sub(right)? {
            extra if extra == right => "everything is counted twice",
            extra if self.part == Part::Two && Some(extra) == part_one() => {
                "part 2 goes on from part 1's total, which was never reset"
            }
            _ if Some(guess) == right.checked_neg() => "a subtraction is the wrong way round",
            _ if digits.len() > 5
                && [&digits[1..], &digits[..digits.len() - 1]].contains(&&*typed) =>
            {
                "a digit is lost in copying the answer"
            }
            _ => return None,
        })
    }

    /// The constants that lead to the guess if they are one off, or have an example's value.
    pub(crate) fn wrong_constants(&self) -> Vec<String> {
        let mut causes = Vec::new();
        let changed = |changes: &[(&str, i64)]| {
            Settings::of(self.entry.settings, &[self.settings.changed(), changes].concat())
        };
        let gives_guess = |changes: &[(&str, i64)]| {
            changed(changes).is_ok_and(|settings| self.follows_from(self.text, &settings))
        };
        for &setting in self.entry.settings {
            let Ok(right) = self.settings.get::<i64>(setting) else { continue };
            for wrong in [right.saturating_sub(1), right.saturating_add(1)] {
                if gives_guess(&[(setting.name, wrong)]) {
                    let (name, about) = (setting.name, setting.about);
                    causes.push(format!("`{name}` ({about}) is {wrong} instead of {right}"));
                }
            }
        }
        let mut of_examples = self.entry.examples.iter().map(common::Example::settings);
        if of_examples.any(|changes| !changes.is_empty() && gives_guess(changes)) {
            causes.push("the example's constants are kept for the real input".to_owned());
        }
        causes
    }

    /// The ways of losing or repeating some of the input that lead to the guess.
    pub(crate) fn misread_input(&self) -> Vec<String> {
        let text = self.text;
        let gives_guess = |rest: &str| self.follows_from(rest, self.settings);
        let mut causes = Vec::new();
        for (end, rests) in [("first", without_first(text)), ("last", without_last(text))] {
            // The smallest loss that explains the guess is the one to name.
            let lost = rests.iter().find(|(_, rest)| gives_guess(rest));
            causes.extend(lost.map(|(piece, _)| format!("the input's {end} {piece} is lost")));
        }
        if text.rfind('\n').is_some_and(|last| gives_guess(&format!("{text}{}", &text[last..]))) {
            causes.push("the input's last line is read twice".to_owned());
        }
        let cut = PASTE_LIMITS.into_iter().filter(|&limit| limit < text.len()).find(|&limit| {
            let start = &text[..text.floor_char_boundary(limit)];
            let whole_items = start.rfind(['\n', ',', ' ']).map(|end| &start[..end]);
            gives_guess(start) || whole_items.is_some_and(gives_guess)
        });
        causes.extend(cut.map(|limit| {
            format!("the input is cut short after {limit} characters, as pasting can do")
        }));
        causes
    }

    /// Whether the guess is the right answer to another text, or under other settings.
    fn follows_from(&self, text: &str, settings: &Settings) -> bool {
        let solve = || self.entry.parse_with(text.trim_matches('\n'), settings)?.solve(self.part);
        Budget::capped(MAX_STEPS, || guard(solve)).is_ok_and(|answer| self.is(&answer))
    }
}

fn number(answer: &Answer) -> Option<i128> {
    answer.to_string().parse().ok()
}

/// The pieces that a text may be made of, the smallest first, each with what separates them.
fn pieces(text: &str) -> &'static [(&'static str, &'static str)] {
    if text.contains('\n') {
        &[("line", "\n"), ("block of lines", "\n\n")]
    } else {
        &[("item", ","), ("item", " ")]
    }
}

/// The text without its first piece of each kind.
fn without_first(text: &str) -> Vec<(&'static str, String)> {
    let cut = |&(piece, separator)| Some((piece, text.split_once::<&str>(separator)?.1.to_owned()));
    let mut rests: Vec<_> = pieces(text).iter().filter_map(cut).collect();
    rests.extend(narrowed(text, |row| &row[1..]));
    rests
}

/// The text without its last piece of each kind.
fn without_last(text: &str) -> Vec<(&'static str, String)> {
    let cut =
        |&(piece, separator)| Some((piece, text.rsplit_once::<&str>(separator)?.0.to_owned()));
    let mut rests: Vec<_> = pieces(text).iter().filter_map(cut).collect();
    // A program that drops each line's ending takes this too, if the file ends without one.
    let end = text.char_indices().next_back().map_or(0, |(offset, _)| offset);
    rests.push(("character", text[..end].to_owned()));
    rests.extend(narrowed(text, |row| &row[..row.len() - 1]));
    rests
}

/// The text less one column, if it is a map.
fn narrowed(text: &str, cut: fn(&str) -> &str) -> Option<(&'static str, String)> {
    let width = text.find('\n').filter(|&width| width > 1 && text.is_ascii())?;
    let is_map = text.lines().all(|row| row.len() == width && !row.contains([' ', ',']));
    is_map.then(|| ("column", unlines(text.lines().map(cut))))
}
