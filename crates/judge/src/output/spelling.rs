//! Whether some text is a given answer, however it is written.

use std::str::Chars;

use crate::case::whole_words;

/// Whether an answer is long enough not to turn up by chance.
pub fn is_distinctive(answer: &str) -> bool {
    answer.len() > 2
}

/// A number without the marks that languages add, as in `4_512` and `4512n`.
fn undressed(value: &str) -> String {
    value.trim_end_matches(['n', 'L']).replace([',', '_'], "")
}

/// `expected` if `value` is another way to write it, else `value`.
pub fn spelled_like(value: &str, expected: &str) -> String {
    let plain = undressed(value);
    let whole = without_zero_fraction(&plain);
    let same_number =
        !whole.is_empty() && whole.trim_start_matches('0') == expected.trim_start_matches('0');
    if same_number || value.eq_ignore_ascii_case(expected) { expected } else { value }.to_owned()
}

/// A value as the site wants it, where the answer is `like` another. If that is not known, commas stay,
/// since they may be those of a list.
pub fn as_typed(value: &str, like: Option<&str>) -> String {
    let is_number = |text: &str| text.parse::<i128>().is_ok();
    let is_grouped = value.split(',').skip(1).all(|group| group.len() == 3);
    let may_be_number = like.map_or(!value.contains(','), |like| is_number(like) && is_grouped);
    let plain = undressed(value);
    let whole = without_zero_fraction(&plain);
    if may_be_number && is_number(whole) { whole } else { value }.to_owned()
}

fn without_zero_fraction(number: &str) -> &str {
    match number.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => number,
    }
}

/// How many doublings lie between two numbers.
pub fn distance(one: &str, other: &str) -> Option<f64> {
    let size = |text| undressed(text).parse::<f64>().ok().map(|it| (it.abs() + 1.0).log2());
    Some((size(one)? - size(other)?).abs())
}

/// Whether a value could be a try at an answer: within a factor of two, or else neither is a number.
pub fn is_near(value: &str, answer: &str) -> bool {
    let is_number = |text: &str| undressed(text).parse::<f64>().is_ok();
    distance(value, answer).map_or(!is_number(value) && !is_number(answer), |gap| gap <= 1.0)
}

/// Whether an answer stands anywhere in an output, other than as a piece of a longer value.
pub fn stands_in(output: &str, answer: &str) -> bool {
    let continues = |mut beyond: Chars<'_>, next: fn(&mut Chars<'_>) -> Option<char>| {
        next(&mut beyond).is_some_and(|c| c == '.' || (c == ',' && answer.contains(',')))
            && next(&mut beyond).is_some_and(|c| c.is_ascii_alphanumeric())
    };
    whole_words(output, answer).any(|start| {
        let (before, after) = (&output[..start], &output[start + answer.len()..]);
        let is_signed = before.ends_with('-') && !before.ends_with("--");
        let goes_on = answer.contains(['=', '-']) && after.starts_with(['=', '-']);
        !is_signed
            && !goes_on
            && !continues(before.chars(), |it| it.next_back())
            && !continues(after.chars(), |it| it.next())
    })
}
