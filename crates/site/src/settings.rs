//! What a client needs, and where the environment keeps it.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::{Address, Clock, Pace, SystemClock, Token};

const GAP: Duration = Duration::from_millis(1500);
const TIMEOUT: Duration = Duration::from_secs(30);

const NO_CONTACT: &str = "\
$ADVENT_CONTACT is not set
The site's author asks that a tool's requests say who maintains its code. Of your own copy, that
is you. Give an email address or a repository's URL:";

const SET_CONTACT: &str = if cfg!(windows) {
    "$env:ADVENT_CONTACT = 'you@example.com'"
} else {
    "export ADVENT_CONTACT=you@example.com"
};

/// A variable of this process. One that is not Unicode still counts as set.
pub(crate) fn variable(name: &str) -> Option<String> {
    env::var_os(name).map(|value| value.to_string_lossy().into_owned())
}

/// Everything that a [`Client`](crate::Client) depends on.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Where requests go.
    pub address: Address,
    /// Whose requests they are.
    pub token: Token,
    /// Whom to write to about them; part of the User-Agent.
    pub contact: String,
    /// How far apart they are kept.
    pub pace: Pace,
    /// The folder in which leaderboards are kept.
    pub leaderboards: Option<PathBuf>,
    /// The longest that a request may take, from looking up the host to the last byte.
    pub timeout: Duration,
    /// The clock for the pace and for unlocking.
    pub clock: Arc<dyn Clock>,
}

impl Settings {
    /// The settings in this process's environment and the user's home folder.
    pub fn from_env() -> Result<Self> {
        Self::from_variables(&variable, env::home_dir().as_deref())
    }

    /// The settings in these variables and this home folder. An error says what to set.
    pub fn from_variables(
        raw: &dyn Fn(&str) -> Option<String>,
        home: Option<&Path>,
    ) -> Result<Self> {
        // An empty URL is refused as well: a script that meant to set one must not reach the site.
        let address = raw("ADVENT_SITE_URL").map(|url| Address::loopback(&url));
        let address = address.transpose().context("cannot use $ADVENT_SITE_URL")?;
        let address = address.unwrap_or(Address::OFFICIAL);

        let var = |name: &str| raw(name).filter(|value| !value.trim().is_empty());
        let folder = |name| var(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let in_home = |path| home.map(|home| home.join(path));

        let token = Token::find(raw, home);
        let (token, contact) = match (token, var("ADVENT_CONTACT")) {
            (Ok(token), Some(contact)) => (token, contact.trim().to_owned()),
            (Ok(_), None) => bail!("{NO_CONTACT}  {SET_CONTACT}"),
            (Err(error), None) => bail!("{error:#}\n\nAlso, {NO_CONTACT}  {SET_CONTACT}"),
            (Err(error), Some(_)) => return Err(error),
        };
        ensure!(
            contact.len() <= 200 && contact.bytes().all(|byte| matches!(byte, b' '..=b'~')),
            "$ADVENT_CONTACT must be one line of at most 200 ASCII characters"
        );

        let gap = var("ADVENT_SITE_GAP_MS").filter(|_| address.is_loopback());
        let gap = gap.map(|millis| millis.parse::<u16>()).transpose();
        let gap = gap.context("$ADVENT_SITE_GAP_MS must be a number up to 65535")?;
        let cache = folder("XDG_CACHE_HOME").or(folder("LOCALAPPDATA")).or(in_home(".cache"));
        let cache = cache.map(|cache| cache.join("advent"));
        let pace = Pace {
            gap: gap.map_or(GAP, |millis| Duration::from_millis(millis.into())),
            file: cache.as_ref().map(|cache| cache.join("last-request")),
        };
        let leaderboards = cache.map(|cache| cache.join("leaderboards"));
        let clock = Arc::new(SystemClock);
        Ok(Self { address, token, contact, pace, leaderboards, timeout: TIMEOUT, clock })
    }
}
