//! Files that were saved in place of an input.

use std::fmt;
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexSet};

/// Something that people save by mistake and then take for their input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Accident {
    /// Nothing but white space.
    Empty,
    /// The site's reply to a request with no valid session.
    LogIn,
    /// The site's reply to a request before the puzzle unlocks.
    TooEarly,
    /// A web page.
    Html,
    /// A short HTTP error message.
    HttpError,
    /// A pointer left by Git LFS.
    LfsPointer,
    /// A file under git-crypt, age, GPG or the like.
    Encrypted,
    /// A word processor's rich text.
    RichText,
    /// UTF-16 with no byte order mark.
    UnmarkedUtf16,
    /// Any other file that is not text.
    Binary,
}

const SIGNS: [(Accident, &str); 9] = [
    (Accident::Encrypted, r"\A(\x00GITCRYPT|age-encryption\.org/|Salted__|U2FsdGVkX1|\$ANSIBLE_V)"),
    (Accident::Encrypted, r"\A\s*-----BEGIN (PGP MESSAGE|AGE ENCRYPTED FILE)"),
    (Accident::LfsPointer, r"\A\s*version https://git-lfs\."),
    (Accident::Html, r"(?i)\A\s*(<!--(?s:.*?)-->\s*)*<(!doctype\s+html|html|head|body|pre)\b"),
    (Accident::LogIn, r"(?i)please log in|puzzle inputs differ by user"),
    (Accident::TooEarly, r"(?i)before it unlocks"),
    (Accident::HttpError, r"(?i)\A\s*[45]\d\d:? (not found|bad |internal server|forbidden)"),
    (Accident::RichText, r"\A\{\\rtf"),
    (Accident::UnmarkedUtf16, r"\A(([\x01-\x7f]\x00){2}|(\x00[\x01-\x7f]){2})"),
];

/// Words of servers' and proxies' error messages, none of which an official input has. Shorter
/// ones would turn up by chance in inputs that are made of random letters.
const COMPLAINTS: &str = "errors?|exception|traceback|failed|failure|invalid|unavailable|\
    unauthori[sz]ed|unauthenticated|forbidden|denied|blocked|refused|maintenance|overloaded|\
    gateway|upstream|proxy|server|service|requests?|connection|timeout|timed out|not found|\
    not allowed|try again|rate.limit(ed)?|too many|went wrong|sorry|expired|(log|sign) ?in";

/// A longer text is taken for an input, since a puzzle to come may well be about servers and errors.
const LONGEST_MESSAGE: usize = 1000;

/// One line of words that starts with a capital and has no digit, as no official input does.
const SENTENCE: &str = r"\A\s*[A-Z][a-z']*[,:]?( +[A-Za-z',.:;!?-]+)+\s*\z";

impl Accident {
    /// The accident that the start of a file shows, if any.
    ///
    /// ```
    /// use judge::Accident;
    ///
    /// assert_eq!(Accident::recognise(b"<!DOCTYPE html>"), Some(Accident::Html));
    /// assert_eq!(Accident::recognise(b"<<[]>>"), None);
    /// ```
    pub fn recognise(bytes: &[u8]) -> Option<Self> {
        static SET: LazyLock<RegexSet> = LazyLock::new(|| {
            RegexSet::new(SIGNS.map(|(_, sign)| format!("(?-u){sign}"))).expect("valid patterns")
        });
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if bytes.trim_ascii().is_empty() {
            return Some(Self::Empty);
        }
        SET.matches(&bytes[..bytes.len().min(2048)]).iter().next().map(|index| SIGNS[index].0)
    }

    /// The accident in what should be an official input. That can be judged more strictly than a
    /// file of the user's making: it is text, and it does not read like an error message.
    ///
    /// ```
    /// use judge::Accident;
    ///
    /// assert_eq!(Accident::in_download(b"no healthy upstream"), Some(Accident::HttpError));
    /// assert_eq!(Accident::in_download(b"Hit Points: 100"), None);
    /// ```
    pub fn in_download(bytes: &[u8]) -> Option<Self> {
        static MESSAGE: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            [format!(r"(?i-u)\b({COMPLAINTS})\b"), format!("(?-u){SENTENCE}")]
                .map(|pattern| Regex::new(&pattern).expect("a valid pattern"))
        });
        let text = match crate::decode(bytes) {
            Ok(text) => text,
            Err(accident) => return Some(accident),
        };
        let (text, [complaint, sentence]) = (text.as_bytes(), &*MESSAGE);
        let is_message =
            text.len() <= LONGEST_MESSAGE && (complaint.is_match(text) || sentence.is_match(text));
        Self::recognise(text).or(is_message.then_some(Self::HttpError))
    }
}

impl fmt::Display for Accident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the input is empty; was it saved?",
            Self::LogIn => {
                "this is the site's \"Please log in\" message, not an input; \
                 log in or renew your session token, and download it again"
            }
            Self::TooEarly => {
                "this is the site's reply for a puzzle that has not unlocked; download it again"
            }
            Self::Html => "this is a saved HTML page, not an input; save the input as plain text",
            Self::HttpError => "this is a web server's error message; download the input again",
            Self::LfsPointer => "this is a Git LFS pointer; `git lfs pull` fetches the input",
            Self::Encrypted => "this file is encrypted; unlock or decrypt it first",
            Self::RichText => "this is a rich text (RTF) file; save the input as plain text",
            Self::UnmarkedUtf16 => {
                "this looks like UTF-16 with no byte order mark; save it as UTF-8"
            }
            Self::Binary => "this is a binary or encrypted file, not text",
        })
    }
}

impl std::error::Error for Accident {}
