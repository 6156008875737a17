//! Keeping the user's session tokens from the program.

use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

/// The user's session tokens, which the program is not given and the report does not show.
#[derive(Clone)]
pub struct Tokens {
    /// The variables in which tools look for one.
    pub variables: &'static [&'static str],
    /// The files that hold one.
    pub files: Vec<PathBuf>,
    /// Blanks them out of a text.
    pub blank: Rc<dyn Fn(&str) -> String>,
}

impl Tokens {
    /// The text with no token in it.
    pub fn hide(&self, text: &str) -> String {
        (self.blank)(text)
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokens").field("files", &self.files).finish_non_exhaustive()
    }
}
