//! However an input was saved, its answers are the same.

use common::text::unlines;

use crate::{complete, parse, sample, solve};

fn resavings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_line = |before: &str, after: &str| {
        unlines(text.lines().map(|line| format!("{before}{line}{after}")))
    };
    let crlf = each_line("", "\r");
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(unit).collect()
    };
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("a BOM", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("no final newline", text.trim_end_matches('\n').into()),
        ("blank lines at either end", format!("\n\n{text}\n\n").into()),
        ("trailing spaces", each_line("", "  ").into()),
        ("an indent", each_line("    ", "").into()),
        ("a tab indent", each_line("\t", "").into()),
        ("non-breaking spaces", text.replace(' ', "\u{a0}").into()),
        ("all at once", format!("\u{feff} \r\n{}\r\n", each_line("  ", " \r")).into()),
    ]
}

#[test]
fn samples_survive_resaving() {
    for entry in complete() {
        let text = sample(entry);
        let expected = solve(&*parse(entry, &text).unwrap());
        for (how, bytes) in resavings(&text) {
            let label = format!("{} with {how}", entry.id());
            let solver = parse(entry, &store::decode(bytes).unwrap()).expect(&label);
            assert_eq!(solve(&*solver), expected, "{label}");
        }
    }
}
