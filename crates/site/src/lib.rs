//! The client for adventofcode.com: inputs, puzzle pages, answers, stars and leaderboards.
//!
//! A [`Client`] makes no request for a day that is still locked, spaces its requests across
//! processes, follows no redirect and never retries. Nothing that it returns holds the [`Token`].
//! It is tested against recorded behaviour only, never against the live site.
//!
//! The bytes travel by a [`Transport`]. That is in `advent-https`, since TLS is slow to build.

mod address;
mod cache;
mod calendar;
mod client;
mod error;
mod html;
mod inline;
mod leaderboard;
mod pace;
mod page;
mod reply;
mod settings;
mod time;
mod token;
mod transport;

pub use address::Address;
pub use cache::{Fetched, LEADERBOARD_LIFE};
pub use client::{Client, MAX_REPLY_BYTES};
pub use error::Error;
pub use html::Block;
pub use inline::Inline;
pub use leaderboard::{Leaderboard, Member};
pub use pace::Pace;
pub use page::Page;
pub use reply::Reply;
pub use settings::Settings;
pub use time::{Clock, Day, SystemClock, spell};
pub use token::{TOKEN_VARIABLES, Token};
pub use transport::{Connect, Failure, Form, Transport};
