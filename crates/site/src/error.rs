//! The ways in which a request fails.

use std::fmt;
use std::time::Duration;

use crate::token::how_to_renew;
use crate::{Day, spell};

/// Why a request got nothing useful.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The day stays locked for this long, so no request was made.
    Locked(Day, Duration),
    /// The site has no such day yet, whatever our clock says.
    NotOpen(Day),
    /// The site does not accept the token that came from this place.
    DeadToken(String),
    /// The site shows no leaderboard of this id to the token that came from this place.
    NoLeaderboard(u64, String),
    /// There was no connection, for this reason, so nothing was sent.
    Unreachable(String),
    /// The request may have arrived, but no whole reply did, for this reason.
    NoReply(String),
    /// The reply is larger than [`MAX_REPLY_BYTES`](crate::MAX_REPLY_BYTES).
    TooLarge,
    /// The reply has this status and is not what was asked for. Its text may be followed by advice.
    Unexpected(u16, String),
}

impl Error {
    /// Whether an answer whose submission failed in this way may still have been judged.
    pub fn may_have_counted(&self) -> bool {
        matches!(self, Self::NoReply(_) | Self::TooLarge | Self::Unexpected(..))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Locked(day, left) => {
                write!(f, "{day} unlocks in {}, at 05:00 UTC", spell(*left))
            }
            Self::NotOpen(day) => {
                write!(f, "the site has not unlocked {day}; is this computer's clock right?")
            }
            Self::DeadToken(origin) => write!(
                f,
                "the site does not accept the session token in {origin}; it may have expired\n{}",
                how_to_renew(origin)
            ),
            Self::NoLeaderboard(id, origin) => write!(
                f,
                "the site does not show you leaderboard {id}\n\
                 Either you are not on it, or the session token in {origin} has expired; \
                 `advent stars` tests the token.\n\
                 The id is the number at the end of the leaderboard's address."
            ),
            Self::Unreachable(why) if why.contains("certificate") => write!(
                f,
                "cannot reach the site: {why}\n\
                 If your network has a certificate of its own, name its file in $SSL_CERT_FILE."
            ),
            Self::Unreachable(why) => write!(f, "cannot reach the site: {why}"),
            Self::NoReply(why) => write!(f, "no whole reply came from the site: {why}"),
            Self::TooLarge => f.write_str("the site's reply is larger than the limit of 4 MiB"),
            Self::Unexpected(status, text) => {
                write!(f, "unexpected reply from the site, with status {status}: {text}")
            }
        }
    }
}

impl std::error::Error for Error {}
