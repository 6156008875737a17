//! aocd's accounts. It keeps each one's files in a folder such as `github.NAME.1234`, and
//! `token2id.json` beside those folders says which token is whose.

use std::collections::HashMap;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use site::Token;

use crate::terminal;

/// Whose an input is, from the best claim to be `input.txt` to none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// The account that the session token is for.
    Token,
    Unknown,
    /// An account that lies beside the token's.
    Another,
}

/// Whether a folder is named like an account: how it logs in, its name and its number.
pub fn is_account(name: &OsStr) -> bool {
    static ACCOUNT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(github|google|twitter|reddit|unknown)\..*\.\d+$").expect("a valid pattern")
    });
    ACCOUNT.is_match(&name.to_string_lossy())
}

/// The owners of the inputs that were found in accounts' folders under `root`, if the token tells.
/// An account whose folder is `root` itself is the user's, whatever the token.
pub fn owners(root: &Path, inputs: &[&Path]) -> HashMap<PathBuf, Owner> {
    let mut accounts = HashMap::<&Path, Vec<&Path>>::new();
    for input in inputs {
        let folder = input.parent().filter(|it| it.starts_with(root) && *it != root);
        if let Some(folder) = folder.filter(|it| it.file_name().is_some_and(is_account)) {
            accounts.entry(folder).or_default().push(input);
        }
    }
    let mut owners = HashMap::new();
    for (&folder, inputs) in &accounts {
        if let Some(own) = folder.parent().and_then(tokens_account) {
            let owner = if own == folder { Owner::Token } else { Owner::Another };
            owners.extend(inputs.iter().map(|input| (input.to_path_buf(), owner)));
        }
    }
    if owners.is_empty() && accounts.len() > 1 {
        terminal::remark(format_args!(
            "{} holds several accounts, and no session token says which is yours; to take only \
             one, give its folder",
            root.display()
        ));
    }
    owners
}

/// The folder, in aocd's, of the account that advent's token is for, or else aocd's own token.
fn tokens_account(aocd: &Path) -> Option<PathBuf> {
    let config = env::var_os("AOCD_CONFIG_DIR").map(PathBuf::from);
    let read = |name: &str| {
        let mut folders = [Some(aocd), config.as_deref()].into_iter().flatten();
        folders.find_map(|folder| store::read_stored(&folder.join(name)).ok())
    };
    let ids: Value = serde_json::from_str(&read("token2id.json")?).ok()?;
    let aocds = read("token").and_then(|it| Token::new(it.split_whitespace().next()?, "").ok());
    [Token::from_env().ok(), aocds].iter().flatten().find_map(|token| {
        let (_, id) = ids.as_object()?.iter().find(|(known, _)| token.is(known))?;
        Some(aocd.join(id.as_str()?)).filter(|folder| folder.is_dir())
    })
}
