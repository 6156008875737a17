//! Every day's answers are found in a program's output, and its examples are fit to give to one.

use common::{Entry, Event, Scale};
use judge::{Case, Origin, Output, Reader};
use libtest_mimic::Trial;

use crate::home::trial;

pub fn all() -> Vec<Trial> {
    let days = calendar::PUZZLES.iter().filter(|entry| entry.solution == Entry::BUILTIN);
    days.map(|entry| trial(&format!("read::{}", entry.id()), || answers_are_found(entry))).collect()
}

fn read(entry: &'static Entry, text: &str, expected: &[Option<String>; 2]) -> [Option<String>; 2] {
    let got = Reader::new(entry, None, None).read(Output { input: "", expected, text });
    got.map(|it| it.answer().map(str::to_owned))
}

fn answers_are_found(entry: &'static Entry) {
    let examples = Case::examples(entry);
    for case in &examples {
        let Origin::Example { number, .. } = case.origin else { panic!("not an example") };
        let example = &entry.examples[number.unwrap_or(1) - 1];
        assert_eq!(example.settings(), []);
        // A program that counts columns must not fail on an example that is laid out otherwise.
        assert_eq!(case.text.starts_with(' '), example.input.starts_with(' '));
    }
    let generated = Case::generated(entry, 1, 0.02).expect("a generator that keeps the promises");
    // A program gets the very bytes that were generated, with any spaces at the ends of lines.
    let text = entry.generate(1, Scale::new(0.02).unwrap()).unwrap();
    if entry.event != Event::Practice {
        assert_eq!(generated.text, text);
    }
    for case in examples.iter().chain([&generated]) {
        let answers = || (1..).zip(&case.answers).filter_map(|(n, it)| Some((n, it.as_ref()?)));
        let bare = answers().map(|(_, answer)| answer.clone());
        let labelled = answers().map(|(part, answer)| {
            format!("Part {part}:{}{answer}", if answer.contains('\n') { '\n' } else { ' ' })
        });
        for lines in [bare.collect::<Vec<_>>(), labelled.collect()] {
            let output = format!("{}\ntook 12 ms\n", lines.join("\n"));
            assert_eq!(read(entry, &output, &case.answers), case.answers);
        }
    }

    // A wrong answer is read as it stands, and not as the right one or as none.
    let Some(right) = generated.answers[0].as_ref().filter(|it| !it.contains('\n')) else { return };
    let wrong =
        format!("{right}{}", right.chars().rfind(char::is_ascii_alphanumeric).unwrap_or('1'));
    if !right.contains(' ') && !right.starts_with('0') {
        let expected = [Some(right.clone()), None];
        let found = read(entry, &format!("Part 1: {wrong}"), &expected);
        assert_eq!(found[0], Some(wrong));
    }
}
