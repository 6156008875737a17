//! The session token: finding it, and keeping it out of sight.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use crate::settings::variable;

/// The environment variables that may hold a token, in the order in which they are tried.
pub const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// Anything shorter is no real token, and hiding it would garble ordinary words.
const SHORTEST_SECRET: usize = 6;

const HOW_TO_GET_ONE: &str = "\
Log in to adventofcode.com in a browser, and copy the value of its `session` cookie from the
developer tools (under Storage, or Application).";

const KEEP_IT_SECRET: &str = "It is as good as a password, so keep it out of the repository.";

/// How to put a fresh token in place of the one from `origin`. Anywhere else, the old one might
/// still be found first.
pub(crate) fn how_to_renew(origin: &str) -> String {
    let step = if origin.starts_with('$') {
        format!("Set {origin} to that value, in place of the old one.")
    } else {
        format!("Save that value in {origin}, in place of the old one.")
    };
    format!("{HOW_TO_GET_ONE}\n{step}\n{KEEP_IT_SECRET}")
}

/// A session token. Neither `Debug` nor any error shows its value.
#[derive(Clone)]
pub struct Token {
    secret: String,
    origin: String,
}

impl Token {
    /// The token in `text`, which came from `origin`. Quotes and a `session=` are dropped.
    pub fn new(text: &str, origin: &str) -> Result<Self> {
        let text = text.trim().trim_matches(['"', '\'']);
        let secret = text.strip_prefix("session=").unwrap_or(text).to_owned();
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        ensure!(
            (1..=1024).contains(&secret.len()) && secret.bytes().all(is_plain),
            "{origin} does not hold a session token, which is one hexadecimal word\n{}",
            how_to_renew(origin)
        );
        Ok(Self { secret, origin: origin.to_owned() })
    }

    /// The token that requests would be made with. Nothing else has to be set.
    pub fn from_env() -> Result<Self> {
        Self::find(&variable, env::home_dir().as_deref())
    }

    /// The first token in the usual variables, or else in the usual files. Blank ones are passed
    /// over. aocd's file comes last, and may hold a remark after the token.
    pub(crate) fn find(var: &dyn Fn(&str) -> Option<String>, home: Option<&Path>) -> Result<Self> {
        for name in TOKEN_VARIABLES {
            if let Some(text) = var(name).filter(|text| !text.trim().is_empty()) {
                return Self::new(&text, &format!("${name}"));
            }
        }
        let files = session_files(var, home);
        let aocd = aocd_folders(var, home).first().map(|folder| folder.join("token"));
        for file in files.iter().chain(&aocd).filter(|file| file.exists()) {
            let origin = file.display().to_string();
            let text = store::read_file(file)
                .with_context(|| format!("cannot read the session token in {origin}"))?;
            if let Some(first_word) = text.split_whitespace().next() {
                let is_aocds = aocd.as_ref() == Some(file);
                return Self::new(if is_aocds { first_word } else { &text }, &origin);
            }
        }
        bail!(
            "there is no session token\n{HOW_TO_GET_ONE}\n\
             Save it as ~/.adventofcode.session (~ is your home folder), or set $AOC_SESSION.\n\
             {KEEP_IT_SECRET}"
        )
    }

    /// Every token in the usual variables and files, so that each can be [hidden](Self::hide).
    /// A place that cannot be read, or holds something else, is passed over.
    pub fn all() -> Vec<Self> {
        Self::all_in(&variable, env::home_dir().as_deref())
    }

    /// [`all`](Self::all), in these variables and this home folder.
    pub fn all_in(var: &dyn Fn(&str) -> Option<String>, home: Option<&Path>) -> Vec<Self> {
        let read =
            |file: PathBuf| Some((store::read_stored(&file).ok()?, file.display().to_string()));
        let aocd = aocd_folders(var, home);
        let in_aocd = |name: &'static str| aocd.iter().map(move |folder| folder.join(name));

        let variables = TOKEN_VARIABLES.map(|name| Some((var(name)?, format!("${name}"))));
        let files = session_files(var, home).into_iter().chain(in_aocd("token")).map(read);
        let mut tokens = Vec::new();
        for (text, origin) in variables.into_iter().chain(files).flatten() {
            let first_word = text.split_whitespace().next().unwrap_or_default();
            tokens.extend(Self::new(first_word, &origin));
        }

        // aocd lists the token of each account that it has met.
        let long_hex = Regex::new("[0-9a-fA-F]{32,}").expect("a valid pattern");
        for (text, origin) in
            in_aocd("tokens.json").chain(in_aocd("token2id.json")).filter_map(read)
        {
            tokens.extend(long_hex.find_iter(&text).flat_map(|it| Self::new(it.as_str(), &origin)));
        }
        tokens
    }

    /// The variable or the file that it came from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Whether the text is the token and nothing else, in either case.
    pub fn is(&self, text: &str) -> bool {
        self.secret.eq_ignore_ascii_case(text)
    }

    /// Whether the text holds the token, in either case.
    pub fn is_in(&self, text: &str) -> bool {
        self.hide(text) != text
    }

    /// The text, with a stand-in wherever it holds the token.
    pub fn hide(&self, text: &str) -> String {
        if self.secret.len() < SHORTEST_SECRET {
            return text.to_owned();
        }
        let (mut hidden, mut done) = (String::new(), 0);
        for (at, _) in text.to_ascii_lowercase().match_indices(&self.secret.to_ascii_lowercase()) {
            hidden.extend([&text[done..at], "[hidden]"]);
            done = at + self.secret.len();
        }
        hidden + &text[done..]
    }

    pub(crate) fn cookie(&self) -> String {
        format!("session={}", self.secret)
    }
}

/// The files in which aoc-cli and others keep a token, in the order in which they are tried.
fn session_files(var: &dyn Fn(&str) -> Option<String>, home: Option<&Path>) -> Vec<PathBuf> {
    let folder = |name| var(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = |path| home.map(|home| home.join(path));
    let configs = [
        folder("XDG_CONFIG_HOME"),
        in_home(".config"),
        in_home("Library/Application Support"),
        folder("APPDATA"),
    ];
    let in_configs = configs.iter().flatten().map(|config| config.join("adventofcode.session"));
    in_home(".adventofcode.session").into_iter().chain(in_configs).collect()
}

/// The folders in which aocd may keep its settings. It uses the first.
fn aocd_folders(var: &dyn Fn(&str) -> Option<String>, home: Option<&Path>) -> Vec<PathBuf> {
    let named = [var("AOCD_CONFIG_DIR"), var("AOCD_DIR"), Some("~/.config/aocd".to_owned())];
    let expand = |folder: String| match Path::new(&folder).strip_prefix("~") {
        Ok(rest) => home.map(|home| home.join(rest)),
        Err(_) => Some(folder.into()),
    };
    named.into_iter().flatten().filter(|it| !it.trim().is_empty()).filter_map(expand).collect()
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("origin", &self.origin).finish_non_exhaustive()
    }
}
