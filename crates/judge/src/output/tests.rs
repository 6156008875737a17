use common::prelude::*;

use super::*;

/// A puzzle whose answer may be drawn.
struct Banner;

impl Puzzle for Banner {
    const EVENT: Event = Event::Practice;
    const DAY: u8 = 1;
    const NAME: &str = "banner";
    const TITLE: &str = "Banner";

    fn parse(_: &str) -> Result<Self> {
        Ok(Self)
    }

    fn part_one(&self) -> Result<Answer> {
        Ok(Answer::Unsolved)
    }

    fn part_two(&self) -> Result<Answer> {
        Ok(Answer::Unsolved)
    }

    fn read_drawing(dots: &str) -> Option<String> {
        (dots == HE).then(|| "HE".to_owned())
    }
}

pub static BANNER: Entry = Entry::of::<Banner>();
pub const HE: &str = "#..#.####\n#..#.#...\n####.###.\n#..#.#...\n#..#.#...\n#..#.####";

pub fn pair(one: &str, two: &str) -> Answers {
    [one, two].map(|answer| (answer != "-").then(|| answer.to_owned()))
}

fn reader(regex: Option<Regex>, only: Option<Part>) -> Reader {
    Reader::new(&BANNER, regex, only)
}

/// What a reader makes of an output, with `-` for nothing and `?` for a doubt.
fn given(reader: &Reader, text: &str, expected: &Answers) -> [String; 2] {
    reader.read(Output { input: "", expected, text }).map(|got| match got {
        Got::Answer(answer) => answer,
        Got::Nothing => "-".to_owned(),
        Got::Unclear => "?".to_owned(),
    })
}

fn read(output: &str) -> [String; 2] {
    given(&reader(None, None), output, &pair("4512", "1924"))
}

/// The right answers to several inputs. The last are those that [`read`] expects.
const RUNS: [[i64; 2]; 4] = [[37, 168], [350_713, 98_231_647], [812, 40_410], [4512, 1924]];

/// An output in which `<1>` and `<2>` are right, `<1~>` and `<2~>` a little wrong, `<far>` is far from
/// both, and `<count>` is a run of lines whose length varies.
fn print(layout: &str, [one, two]: [i64; 2]) -> String {
    let count = common::text::join(0..one % 7 + 3, "\n");
    let near =
        layout.replace("<1~>", &(one + 1).to_string()).replace("<2~>", &(two + 2).to_string());
    let noisy = near.replace("<far>", &(1000 * (one + two)).to_string()).replace("<count>", &count);
    fill(&noisy, &one.to_string(), &two.to_string())
}

/// A reader that has seen a program print like this on every input.
fn taught(layout: &str, only: Option<Part>) -> Reader {
    let mut reader = reader(None, only);
    for answers in RUNS {
        let expected = answers.map(|answer| Some(answer.to_string()));
        reader.learn(Output { input: "", expected: &expected, text: &print(layout, answers) });
    }
    reader
}

/// Asserts what is read from each layout, once it has been learnt.
#[track_caller]
fn assert_learnt(cases: &[(&str, [&str; 2])]) {
    for &(layout, expected) in cases {
        let got = given(&taught(layout, None), &print(layout, RUNS[3]), &pair("4512", "1924"));
        assert_eq!(got, expected, "{layout}");
    }
}

const LAYOUTS: [&str; 23] = [
    "<1>\n<2>\n",
    "<1> <2>",
    "(<1>, <2>)",
    "[<1>.0, <2>n]",
    "Part 1: <1>\nPart 2: <2>",
    "Part two: <2>\nPart one: <1>",
    "Day 4\nread 100 boards\npart1 = <1> (took 12 ms)\npart2 = <2> (0.5s)\ntotal time: 3",
    "Part 1: <1>, Part 2: <2>",
    "--- Part 1 ---\n<1>\n\n--- Part 2 ---\n<2>\nElapsed: 15 µs",
    "Part A\nboard 3 wins\nscore: <1>\nPart B\nscore: <2>",
    "{\"part1\": <1>, \"part2\": <2>}",
    "p1 <1>\np2 <2>",
    "Part 1 (board 3): <1>\nPart 2 (board 2): <2>",
    "Part 1: <1> (board 3)\nPart 2: <2> (board 2)",
    "Part 1: <1>\nPart 1 took 3ms\nPart 2: <2>\nPart 2 took 4ms",
    "<1> is the answer to part 1\n<2> is the answer to part 2",
    "Part 1 example: 7\nPart 1: <1>\nPart 2 example: 5\nPart 2: <2>",
    "<1>\nPart 1 done\n<2>\nPart 2 done",
    "<1>\n0.00132\n<2>\n1.2e-05 s",
    "Silver: <1>\nGold: <2>",
    "1: <1>\n2: <2>",
    "The answer to part 1 is <1>.\nThe answer to part 2 is <2>.",
    "Day 04, part I: np.int64(<1>)\nDay 04, part II: np.int64(<2>)",
];

fn fill(layout: &str, one: &str, two: &str) -> String {
    layout.replace("<1>", one).replace("<2>", two)
}

#[test]
fn right_and_wrong_answers_are_found_in_the_usual_layouts() {
    for layout in LAYOUTS {
        assert_eq!(read(&fill(layout, "4512", "1924")), ["4512", "1924"], "{layout}");
        let [one, two] = read(&fill(layout, "77", "88"));
        assert!(one.starts_with("77") && two.starts_with("88"), "{layout}: {one} {two}");
    }
}

#[test]
fn a_labelled_value_is_the_answer_wherever_the_right_one_is() {
    assert_learnt(&[
        ("costs [<2>, <2~>]\nPart 1: <1>\nPart 2: <2~>", ["4512", "1926"]),
        ("Part 1: <1>\nPart 2: <2~> (or <2>)\n<2>", ["4512", "1926"]),
        ("Part 1: <2>\nPart 2: <1>", ["1924", "4512"]),
        ("Part 1\n<2>\nPart 2\n<1>", ["1924", "4512"]),
        ("p1 <2>\np2 <1>", ["1924", "4512"]),
        ("Part 1: <2>", ["1924", "1924"]),
        ("Part 1: after 80 days, <1~> fish\nPart 2: after 256 days, <2> fish", ["4513", "1924"]),
    ]);
}

#[test]
fn two_bare_values_are_two_answers() {
    assert_learnt(&[
        ("<1~>\n<2>", ["4513", "1924"]),
        ("<far>\n<2>", ["6436000", "1924"]),
        ("<1> <far>", ["4512", "6436000"]),
        ("<2>\n<2>", ["1924", "1924"]),
        ("<1>\n<1>", ["4512", "4512"]),
        ("Answer: <far>\nAnswer: <2>", ["6436000", "1924"]),
        ("Part 1: <1>\nPart 1: <2~>", ["4512", "1926"]),
        ("<count>\n<1>\n<far>", ["4512", "6436000"]),
    ]);
}

#[test]
fn a_right_value_among_rivals_is_not_taken_for_the_answer() {
    assert_learnt(&[
        ("<1>\ncosts [<2>, <2~>]", ["4512", "?"]),
        ("<1>\ncosts [<2~>, <2>]", ["4512", "?"]),
        ("<1>\n<2>\n<2~>", ["4512", "?"]),
        ("<1>\nlow <2>\nhigh <2~>", ["4512", "?"]),
        ("Part 1: <1>\nPart 2: <2>\nPart 2: <far>", ["4512", "?"]),
        ("Part 1: <1>\ncount: <2>\nanswer: <far>", ["4512", "?"]),
        ("<2>\n<1>", ["?", "1924"]),
        ("<2>\n<far>", ["?", "1924"]),
        ("fuel: <1>\ncrab fuel: <far>", ["4512", "?"]),
    ]);
}

#[test]
fn working_is_not_taken_for_an_answer() {
    assert_learnt(&[
        ("<count>\n<1>\n<2>", ["4512", "1924"]),
        ("<1>\n<count>\n<2>", ["4512", "1924"]),
        ("<far>\n<1>", ["4512", "-"]),
        ("<count>\n<2>", ["-", "1924"]),
        ("Part 1: <1> ≠ 312", ["4512", "-"]),
        ("read <far> bytes\nthe answer is <2>", ["-", "1924"]),
        ("<1>\nwhich needed <far> steps", ["4512", "-"]),
        ("1: <far>\n2: <far>\n<1>", ["4512", "-"]),
        ("p1 <far> p2 <far>\n<1>\n<2>", ["4512", "1924"]),
        ("<far> <far>\nThe winner scores <1>\nThe loser scores <2> points", ["4512", "1924"]),
    ]);
}

#[test]
fn a_constant_is_a_part_that_is_not_attempted() {
    for layout in ["Part 1: <1>\nPart 2: 0", "<1>\n-1", "Part 1: <1>\nPart 2: None", "<1>"] {
        assert_eq!(taught(layout, None).only_part(), Some(Part::One), "{layout}");
    }
    // These are the answer to another input, an overflow, and a program that attempts nothing.
    for layout in ["Part 1: <1>\nPart 2: 168", "<1>\n2147483647", "<1>\nPart 2: NaN", "0\n0"] {
        assert_eq!(taught(layout, None).only_part(), None, "{layout}");
    }
    let mut reader = taught("Part 1: <1>\nPart 2: 0", None);
    reader.learn(Output { input: "", expected: &pair("1", "2"), text: "Part 1: 1\nPart 2: 3" });
    assert_eq!(reader.only_part(), None);
}

#[test]
fn answers_in_sentences_are_found_once_they_have_been_right() {
    let layout = "3 boards\nThe winner scores <1>\nThe loser scores <2> points";
    let (wrong, expected) = (fill(layout, "77", "88"), pair("4512", "1924"));
    assert_eq!(read(&wrong), ["-", "-"]);
    let reader = taught(layout, None);
    assert_eq!(given(&reader, &wrong, &expected), ["77", "88"]);
    assert_eq!(given(&reader, &format!("saw 1924\n{wrong}"), &expected), ["77", "?"]);
}

#[test]
fn other_output_is_not_taken_for_answers() {
    assert_eq!(read(""), ["-", "-"]);
    assert_eq!(read("Read 100 boards in 3 ms\nDone"), ["-", "-"]);
    assert_eq!(read("Part 1: 4512"), ["4512", "-"]);
    assert_eq!(read("4512"), ["4512", "-"]);
}

#[test]
fn an_answer_in_the_midst_of_a_long_output_is_found() {
    let progress = common::text::join((0..5000).map(|round| format!("round {round}")), "\n");
    let layout = format!("{progress}\nempty ground: <1>\n{progress}\nlast move: <2>");
    assert_learnt(&[(&layout, ["4512", "1924"])]);
}

#[test]
fn other_spellings_are_the_same_answer_and_other_values_are_not() {
    assert_eq!(read("Part 1: 4,512\nPart 2: 01924"), ["4512", "1924"]);
    assert_eq!(read("Part 1: -4512\nPart 2: 1924.5"), ["-4512", "1924.5"]);
    assert_eq!(read("Part 1: 4512\nPart 2: None"), ["4512", "None"]);
    assert_eq!(read("Part 1: 4512\nPart 2: 0.1924"), ["4512", "0.1924"]);
}

#[test]
fn the_part_that_the_user_names_is_found_alone_or_beside_the_other() {
    let expected = pair("4512", "1924");
    for output in ["88", "4512\n88", "Part 2: 88"] {
        assert_eq!(given(&reader(None, Some(Part::Two)), output, &expected)[1], "88", "{output}");
    }
    for layout in ["<2>\n<far>", "Part 1: <2>"] {
        let reader = taught(layout, Some(Part::Two));
        assert_eq!(given(&reader, &print(layout, [5, 77]), &pair("5", "78"))[1], "77", "{layout}");
    }
}

#[test]
fn a_regex_gives_answers_by_match_by_group_or_by_name() {
    for regex in [r"<(\d+)>", r"<(\d+)> 5 <(\d+)>", r"<(?<part1>\d+)> |<(?<part2>\d+)>$"] {
        let reader = reader(pattern(regex).ok(), None);
        assert_eq!(given(&reader, "3 <77> 5 <88>", &pair("4512", "1924")), ["77", "88"], "{regex}");
    }
}

#[test]
fn letters_are_read_as_text_or_as_a_picture() {
    let read = |output: &str, letters| given(&reader(None, None), output, &pair("17", letters));
    let wide = HE.replace('#', "██").replace('.', "  ");
    for drawing in [HE, &HE.replace('.', " "), &wide] {
        for layout in ["17\n<2>", "Part 1: 17\nPart 2:\n<2>\n", "Part 1: 17\nPart 2: <2>"] {
            let output = fill(layout, "", drawing);
            assert_eq!(read(&output, "HE"), ["17", "HE"], "{output}");
            assert_eq!(read(&output, "EH"), ["17", "HE"], "{output}");
        }
    }
    assert_eq!(read("17\nABCEFGHJ", "ABCEFGHJ"), ["17", "ABCEFGHJ"]);
    assert_eq!(read("17\nABCEFGHK", "ABCEFGHJ"), ["17", "ABCEFGHK"]);
}

#[test]
fn a_board_is_told_from_the_number_after_it() {
    let read = |output| given(&reader(None, None), output, &pair("1 x\n1 1", "3"));
    assert_eq!(read("1 x\n1 1\n3"), ["1 x\n1 1", "3"]);
    assert_eq!(read("Part 1:\n1x\n11\nPart 2: 4"), ["1 x\n1 1", "4"]);
    assert_eq!(read("1 x\n0 1\n3"), ["1 x\n0 1", "3"]);
}

#[test]
fn answers_that_are_not_numbers_are_found_right_or_wrong() {
    let read = |output: &str, right| given(&reader(None, None), output, &pair("22", right));
    for (right, wrong) in [
        ("2=-1=0", "2=-1=0-"),
        ("4,6,3,5", "4,6,3,5,0"),
        ("co,pb,ka,ta", "co,pb,ka"),
        ("6,1", "1,6"),
        ("CMZ", "MCD"),
        ("3efbe78a8d82f29979031a4aa0b16a9d", "e22d78a8d82f2997931a4aa0b16a9d"),
        ("bijankplfgmeodhc", "bpjahknliomefdgc"),
    ] {
        for layout in ["<1>\n<2>", "Part 1: <1>\nPart 2: <2> (3 ms)", "part1 = <1>\npart2 = <2>"] {
            for answer in [right, wrong] {
                assert_eq!(read(&fill(layout, "22", answer), right), ["22", answer], "{layout}");
            }
        }
    }
    for (output, right) in [
        ("22\n(6, 1)", "6,1"),
        ("22\n['co', 'de']", "co,de"),
        ("22\n4, 6, 3", "4,6,3"),
        ("(22, 'co,de')", "co,de"),
    ] {
        assert_eq!(read(output, right), ["22", right]);
    }
}

#[test]
fn a_wrong_password_is_read_as_the_answer() {
    let expected = pair("18f47a30", "hepxxyzz");
    for output in [
        "c6697b55\nheqaabcc",
        "The password is c6697b55.\nThe next one is: 'heqaabcc'",
        "Part 1 password\nc6697b55\nPart 2 Solution\nheqaabcc",
    ] {
        let mut reader = reader(None, None);
        let right = output.replace("c6697b55", "18f47a30").replace("heqaabcc", "hepxxyzz");
        reader.learn(Output { input: "", expected: &expected, text: &right });
        assert_eq!(given(&reader, output, &expected), ["c6697b55", "heqaabcc"], "{output}");
    }
}
