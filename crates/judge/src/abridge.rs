//! Cutting a text down to fit on a line.

/// The text if it is one line of at most `width` characters, else its start or its number of lines.
pub fn abridge(text: &str, width: usize) -> String {
    if text.contains('\n') {
        format!("({} lines)", text.split('\n').count())
    } else if text.chars().nth(width).is_some() {
        text.chars().take(width - 1).chain(['…']).collect()
    } else {
        text.to_owned()
    }
}
