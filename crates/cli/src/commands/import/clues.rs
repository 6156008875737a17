//! What a file's path says about it.

use std::ffi::OsStr;
use std::path::Path;
use std::sync::LazyLock;

use common::{Event, Part};
use regex::Regex;

use super::accounts::is_account;

/// Words that a day's number follows.
const DAY: &str = "day d dec december puzzle problem dag tag dia jour";
/// Words that a year's last two digits follow.
const YEAR: &str = "aoc advent adventofcode code y year";
/// Words that a part's number follows.
const PART: &str = "part p pt star";
/// What else the name of an ordinary input is made of.
const PLAIN: &str = "input inputs in i data real full my actual final task of a txt";
const EXAMPLE: &str = "example examples sample samples demo ex eg test tests testinput testdata \
                       small short tiny mini simple toy practice training";
const EXAMPLES: &str = "example examples samples demo";
const ANSWER: &str = "answer answers ans expected output out result results solution";
/// Folders whose files are named just like inputs, but mostly hold something else.
const ASIDE: &str = "titles prose descriptions statements answers expected output outputs results";
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                       fourteen fifteen sixteen seventeen eighteen nineteen twenty";
/// The extensions of files that are worth opening, beside none and a number.
const TEXT: &str = "txt text in input dat data csv raw aoc ans out";
/// The extensions of files that hold answers.
const ANSWER_FILE: &str = "ref expected answer answers output";

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// What a file's name makes it out to be, from the most like an input to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It has only the words that inputs' names have.
    Plain,
    /// It has others too, as `input_big.txt` does, or it lies in a folder such as `titles`.
    Odd,
    Example,
    /// It holds the answer to this part, or perhaps to both.
    Answers(Option<Part>),
    /// Source code, a picture and so on.
    Other,
}

/// What a path says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pub year: Option<u16>,
    /// The days that it may stand for, the likeliest first.
    pub days: Vec<u8>,
    pub role: Role,
}

impl Clues {
    /// Reads the path `outer/inner`, where `outer` is the folder that the user named. Folders up
    /// there may be called anything, so only names such as `aoc-2021` and `day04` count.
    pub fn of(outer: &Path, inner: &Path) -> Self {
        // A user's name may hold anything, such as the `d3` in `github.c0d3r.5`.
        let words = |name| if is_account(name) { Vec::new() } else { words(name) };
        let mut names: Vec<_> = inner.iter().rev().map(words).collect();
        let role = role(inner, &names, &outer.file_name().map(words).unwrap_or_default());
        for (height, name) in outer.iter().rev().map(words).enumerate() {
            let is_ours = |word: &String| word.starts_with("advent") || word == "aoc";
            let is_numbered = |list| matches!(&name[..], [word, _, ..] if is_among(list, word));
            let is_year = name.len() == 1 && year(&name).is_some();
            let is_day = height < 2 && (name.len() == 1 || is_numbered(DAY));
            if is_year || is_day || is_numbered("year y") || name.iter().any(is_ours) {
                names.push(name);
            }
        }
        let year = names.iter().find_map(|name| year(name));
        Self { year, days: days(&names), role }
    }
}

/// `names` are the words of the file's name, and then those of the folders above it.
fn days(names: &[Vec<String>]) -> Vec<u8> {
    let Some((name, folders)) = names.split_first() else { return Vec::new() };
    if let Some(day) = stated_days(name).next() {
        return vec![day];
    }
    if let Some(day) = dated_day(name).or_else(|| folders.iter().find_map(|it| folders_day(it))) {
        return vec![day];
    }
    // `input2.txt` in a folder `04` is of day 4, but `04.txt` in a folder `21` is too.
    let (bare, worded): (Vec<_>, Vec<_>) = names.iter().partition(|name| is_bare(name));
    bare.into_iter().chain(worded).flat_map(|name| numbers(name)).collect()
}

/// The words and numbers in a name, in lower case, with `TwentyOne` as `21`.
fn words(name: &OsStr) -> Vec<String> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("(?i:aoc)|[A-Z]?[a-z]+|[A-Z]+|[0-9]+").expect("a valid pattern")
    });
    let mut words = Vec::<String>::new();
    let mut after_twenty = false;
    for word in WORD.find_iter(&name.to_string_lossy()).map(|it| it.as_str().to_lowercase()) {
        let number = NUMBERS.split(' ').zip(1..).find(|it| it.0 == word).map(|it| it.1);
        match number {
            Some(units @ 1..=5) if after_twenty => {
                words.pop();
                words.push(format!("2{units}"));
            }
            Some(number) => words.push(number.to_string()),
            // 202104
            None if word.len() == 6 && word.starts_with("20") => {
                words.extend([&word[..4], "day", &word[4..]].map(str::to_owned));
            }
            None => words.push(word),
        }
        after_twenty = number == Some(20);
    }
    words
}

/// Each word, with the one before it.
fn pairs(name: &[String]) -> impl Iterator<Item = (&str, &str)> {
    let words = name.iter().map(String::as_str);
    std::iter::once("").chain(words.clone()).zip(words)
}

fn year(name: &[String]) -> Option<u16> {
    pairs(name).find_map(|(before, word)| {
        let century = if word.len() == 2 && is_among(YEAR, before) { "20" } else { "" };
        year_number(&format!("{century}{word}"))
    })
}

/// The year that a text is, if Advent of Code can have it.
pub fn year_number(text: &str) -> Option<u16> {
    text.parse().ok().filter(|year| (Event::FIRST_YEAR..2100).contains(year))
}

fn day(word: &str) -> Option<u8> {
    word.parse().ok().filter(|day| (1..=25).contains(day))
}

fn stated_days(name: &[String]) -> impl Iterator<Item = u8> {
    pairs(name).filter(|(before, _)| is_among(DAY, before)).filter_map(|(_, word)| day(word))
}

/// The day in `2019_01_input.txt` or `2019-12-01.txt`, which no folder's name can overrule.
fn dated_day(name: &[String]) -> Option<u8> {
    let year = name.iter().position(|word| year_number(word).is_some())?;
    match &name[year + 1..] {
        [month, number, ..] if month == "12" && number.len() == 2 && is_number(number) => {
            day(number)
        }
        [number, ..] if number.len() == 2 => day(number),
        _ => None,
    }
}

/// The day that a folder's name states, or begins with.
pub fn day_of_name(name: &OsStr) -> Option<u8> {
    let text = name.to_string_lossy();
    let first = text.split(['-', '_', ' ']).next().unwrap_or_default();
    folders_day(&words(name)).or_else(|| day(first))
}

/// The day that a folder states. A lone `d` counts in `y21d03`, but not in `c0d3r`.
fn folders_day(name: &[String]) -> Option<u8> {
    let before_d = name.iter().position(|word| word == "d").unwrap_or(0);
    let is_meant = name[..before_d].iter().all(|word| is_plain(word));
    stated_days(if is_meant { name } else { &name[..before_d] }).next()
}

fn numbers(name: &[String]) -> impl Iterator<Item = u8> {
    pairs(name).filter(|(before, _)| !is_among(PART, before)).filter_map(|(_, word)| day(word))
}

/// Whether a name starts with its number.
fn is_bare(name: &[String]) -> bool {
    name.first().is_some_and(|word| is_number(word))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is one that the names of ordinary inputs have.
fn is_plain(word: &str) -> bool {
    is_number(word) || [PLAIN, TEXT, DAY, YEAR, PART].iter().any(|list| is_among(list, word))
}

/// `names` are the words of the file's name and then of each folder, up to but not including `top`.
fn role(path: &Path, names: &[Vec<String>], top: &[String]) -> Role {
    let Some((name, folders)) = names.split_first() else { return Role::Other };
    let has = |name: &[String], list| name.iter().any(|word| is_among(list, word));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_text = [TEXT, EXAMPLE, ANSWER_FILE].iter().any(|list| is_among(list, &extension));
    let mut above = folders.iter().map(Vec::as_slice).chain([top]);
    let is_aside = above.any(|folder| matches!(folder, [word] if is_among(ASIDE, word)));
    if !(is_number(&extension) || is_text) {
        Role::Other
    } else if has(name, EXAMPLE) || folders.iter().any(|it| has(it, EXAMPLES)) {
        // A folder called `test` is no sign: Java and Kotlin keep real inputs there.
        Role::Example
    } else if has(name, "bad wrong") && has(name, ANSWER) {
        Role::Other
    } else if has(name, ANSWER) || is_among(ANSWER_FILE, &extension) {
        Role::Answers(part(name))
    } else if name.iter().all(|word| is_plain(word)) && (!is_aside || has(name, "input in")) {
        Role::Plain
    } else {
        Role::Odd
    }
}

/// The part in `answer_part2.txt`, or in aocd's `2021_04b_answer.txt`.
fn part(name: &[String]) -> Option<Part> {
    pairs(name).find_map(|(before, word)| match word {
        "a" => Some(Part::One),
        "b" => Some(Part::Two),
        _ => word.parse().ok().filter(|_| is_among(PART, before)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_give_a_year_a_day_and_a_role() {
        use Role::{Answers, Example, Odd, Other, Plain};

        for (outer, inner, year, day, role) in [
            ("backup-2023/v2-3", "day01.txt", None, Some(1), Plain),
            ("backup-2023/v2-3", "input.txt", None, None, Plain),
            ("", "input/2021/day1.txt", Some(2021), Some(1), Plain),
            ("AoC2022", "data/inputs/01.txt", Some(2022), Some(1), Plain),
            ("aoc-21", "data/examples/01.txt", Some(2021), Some(1), Example),
            ("2021/07", "input", Some(2021), Some(7), Plain),
            ("", "src/day09/input2.txt", None, Some(9), Plain),
            ("", "13/input_part2.txt", None, Some(13), Plain),
            ("", "13/input2.txt", None, Some(13), Plain),
            ("", "src/test/resources/DayTwentyOne.txt", None, Some(21), Plain),
            ("", "202104.in", Some(2021), Some(4), Plain),
            ("", "day3/huge.txt", None, Some(3), Odd),
            ("", "Day03_test.txt", None, Some(3), Example),
            ("", "day3.py", None, Some(3), Other),
            ("", "github.me.7/2021_04_input.txt", Some(2021), Some(4), Plain),
            ("", "2021_04b_answer.txt", Some(2021), Some(4), Answers(Some(Part::Two))),
            ("", "2021_04b_bad_answers.txt", Some(2021), Some(4), Other),
            ("", "github.c0d3r.5/2019_01_input.txt", Some(2019), Some(1), Plain),
            ("github.aoc2020.5", "01.txt", None, Some(1), Plain),
            ("", "day3/2019_01_input.txt", Some(2019), Some(1), Plain),
            ("", "day3/2019-12-01.txt", Some(2019), Some(1), Plain),
            ("", "day3/2019_input2.txt", Some(2019), Some(3), Plain),
            ("", "c0d3r/01.txt", None, Some(1), Plain),
            ("", "y21d03/input2.txt", Some(2021), Some(3), Plain),
            ("", "day03/aoc21.txt", Some(2021), Some(3), Plain),
            ("", "titles/2020_01.txt", Some(2020), Some(1), Odd),
            ("aocd/titles", "2020_01.txt", Some(2020), Some(1), Odd),
            ("", "answers/2020/01.txt", Some(2020), Some(1), Odd),
            ("", "answers/2020/01/input.txt", Some(2020), Some(1), Plain),
            ("", "03.ref", None, Some(3), Answers(None)),
            ("", "day03/part2.expected", None, Some(3), Answers(Some(Part::Two))),
            ("", "day03/test.expected", None, Some(3), Example),
        ] {
            let clues = Clues::of(Path::new(outer), Path::new(inner));
            let found = (clues.year, clues.days.first().copied(), clues.role);
            assert_eq!(found, (year, day, role), "{outer} {inner}");
        }
    }
}
