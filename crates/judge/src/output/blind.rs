//! Finding the answers in an output when the right ones are not known.
//!
//! These answers may be sent to the site, so a value counts only if the output marks it out, or if
//! it stands where the program has printed a right answer before.

use std::sync::LazyLock;

use common::text::join;
use common::{Entry, Part};
use regex::Regex;

use super::evidence::Evidence;
use super::layout::Whereabouts;
use super::printout::{Printout, Scope};
use super::spelling::as_typed;
use super::tokens::Wanted;
use super::values::values;
use super::{Answers, Got, Reader, drawings, regex};

/// A word that stands alone, or ends a line after `:` or `=`.
static LAST_WORD: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?m-u)(?:^|[:=] )[ \t]*([0-9A-Za-z][0-9A-Za-z,=-]*)[ \t]*$"));
/// How many of those, from the end, show what kinds of value to look for.
const LAST_WORDS: usize = 8;

/// What a program printed for an input whose answers may be unknown.
#[derive(Clone, Copy, Debug)]
pub struct Blind<'a> {
    /// The puzzle, for reading letters that are drawn.
    pub entry: &'a Entry,
    /// What the program printed.
    pub text: &'a str,
    /// The answers to some other input, which show what kind of value each part has.
    pub like: &'a Answers,
}

/// What an output says by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evident {
    /// It has labels.
    Labelled([Got; 2]),
    /// It has two values and no label, which are the two answers in order.
    Pair([String; 2]),
    /// It has one value, and does not say for which part.
    Lone(String),
    /// It has no label, and either no value or too many.
    Neither,
}

impl Blind<'_> {
    /// The answers that need no lesson from another run.
    pub fn evident(&self) -> Evident {
        let run = self.take_apart();
        let labelled = Part::BOTH.map(|part| self.labelled(&run, part));
        if labelled != [Got::Nothing, Got::Nothing] {
            return Evident::Labelled(labelled);
        }
        match (run.pair(), run.values.len()) {
            (Some(pair), _) => {
                Evident::Pair(Part::BOTH.map(|part| self.answer(&run, pair[part.index()], part)))
            }
            (None, 1) => Evident::Lone(self.answer(&run, 0, Part::One)),
            _ => Evident::Neither,
        }
    }

    /// The value that a part's label gives, if it gives only one.
    fn labelled(&self, run: &Printout, part: Part) -> Got {
        let scopes = [Scope::Stated(part), Scope::Labelled(part)];
        let mut found = scopes.into_iter().map(|scope| run.among(scope, None));
        let indices = found.find(|indices| !indices.is_empty()).unwrap_or_default();
        let mut answers: Vec<_> = indices.iter().map(|&it| self.answer(run, it, part)).collect();
        answers.dedup();
        match &answers[..] {
            [] => Got::Nothing,
            [only] => Got::Answer(only.clone()),
            _ => Got::Unclear,
        }
    }

    fn answer(&self, run: &Printout, index: usize, part: Part) -> String {
        as_typed(&run.values[index].text, self.like[part.index()].as_deref())
    }

    fn take_apart(&self) -> Printout {
        let mut lines: Vec<&str> = self.text.lines().collect();
        let drawing = drawings::letters(self.entry, &lines);
        if let Some((rows, caption)) = &drawing {
            lines.splice(rows.clone(), [caption.as_str()]);
        }
        let text = join(&lines, "\n");
        let mut kinds: Vec<_> = self.like.iter().flatten().map(String::as_str).collect();
        // With nothing to go by, anything but a plain word is taken for what it looks like.
        let is_open = kinds.len() < 2;
        let could_be_meant = |word: &&str| {
            let has = |test: fn(&u8) -> bool| word.as_bytes().iter().any(test);
            let is_code = has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic);
            (is_code && !word.contains(',')) || (is_open && has(|it| !it.is_ascii_lowercase()))
        };
        let words = LAST_WORD.captures_iter(&text).filter_map(|it| Some(it.get(1)?.as_str()));
        let words: Vec<_> = words.filter(could_be_meant).collect();
        kinds.extend(words.iter().rev().take(LAST_WORDS));
        Printout {
            expected: [None, None],
            drawn: [None, None],
            values: values(&lines, &Wanted::like(&kinds)),
            mentions: [false; 2],
            sizes: [0; 2],
        }
    }
}

impl Reader {
    /// The values that stand where the program has been right before.
    pub fn read_blind(&self, output: Blind<'_>) -> [Got; 2] {
        let mut run = output.take_apart();
        let mut lessons = self.lessons.clone();
        if self.has_false_labels {
            lessons.iter_mut().chain([&mut run]).for_each(Printout::drop_weak_labels);
        }
        Part::BOTH.map(|part| match &self.layout[part.index()] {
            Whereabouts::At(spot) if Evidence(&lessons).score(spot, part) > 0 => {
                let answer = spot.surely_in(&run).map(|index| output.answer(&run, index, part));
                // A program that tests itself prints the example's answer whatever it is given.
                let is_fresh = |it: &String| lessons.iter().all(|run| run.due(part) != Some(it));
                answer.filter(is_fresh).map_or(Got::Unclear, Got::Answer)
            }
            Whereabouts::Absent | Whereabouts::Placeholder(..) => Got::Nothing,
            _ => Got::Unclear,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::Output;
    use super::super::tests::{BANNER, HE, pair};
    use super::*;

    fn evident(text: &str, one: &str, two: &str) -> Evident {
        Blind { entry: &BANNER, text, like: &pair(one, two) }.evident()
    }

    fn labelled(one: &str, two: &str) -> Evident {
        Evident::Labelled([one, two].map(|answer| match answer {
            "-" => Got::Nothing,
            "?" => Got::Unclear,
            _ => Got::Answer(answer.to_owned()),
        }))
    }

    #[test]
    fn a_label_gives_one_answer_or_leaves_a_doubt() {
        for (text, one, two) in [
            ("read 7 lines\nPart 1: 4,512 (3 ms)\nPart 2: 1924n", "4512", "1924"),
            ("Part one\n12.0\n", "12", "-"),
            ("Part 1: 5\nPart 1: 5\nPart 2: 6\nPart 2: 7", "5", "?"),
            ("Part 1: 5 or 6", "?", "-"),
            ("Part 1: 12,34\nPart 2: 6CB3", "?", "6CB3"),
            ("Part 1: 5\nPart 2: None", "5", "None"),
        ] {
            assert_eq!(evident(text, "1", "2"), labelled(one, two), "{text}");
        }
    }

    #[test]
    fn an_answer_of_an_unknown_kind_is_taken_as_it_is_written() {
        for answer in ["4,6,3,5", "1,521", "co,de,ka", "18f47a30", "2=-1", "CMZ", "abcdef", "-7"] {
            let text = format!("Part 1: 12\nPart 2: {answer}\n");
            assert_eq!(evident(&text, "-", "-"), labelled("12", answer));
        }
        let drawn = format!("Part 1: 12\nPart 2:\n{HE}\n");
        assert_eq!(evident(&drawn, "-", "-"), labelled("12", "HE"));
    }

    #[test]
    fn values_with_no_label_count_only_if_they_are_few() {
        let read = |text| evident(text, "1", "2");
        assert_eq!(read("step 3\n12\n34\n"), Evident::Pair(["12".into(), "34".into()]));
        assert_eq!(read("The total is 12.\n"), Evident::Lone("12".into()));
        assert_eq!(read("12\n34\n56\n"), Evident::Neither);
        assert_eq!(read("hello\n"), Evident::Neither);
    }

    #[test]
    fn an_example_shows_where_a_chatty_program_answers() {
        let print = |total, best| format!("read 6 rows\ntotal {total}\nbest {best}\nand 9 left\n");
        let blind = |reader: &Reader, text: &str| {
            reader.read_blind(Blind { entry: &BANNER, text, like: &pair("1", "2") })
        };
        let mut reader = Reader::new(&BANNER, None, None);
        assert_eq!(blind(&reader, &print(70, 80)), [Got::Unclear, Got::Unclear]);

        let expected = pair("4512", "1924");
        reader.learn(Output { input: "", expected: &expected, text: &print(4512, 1924) });
        assert_eq!(blind(&reader, &print(70, 80)), ["70", "80"].map(|it| Got::Answer(it.into())));
        assert_eq!(blind(&reader, &print(70, 1924))[1], Got::Unclear);
    }
}
