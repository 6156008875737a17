//! The client for adventofcode.com: inputs, puzzle pages and answers.
//!
//! A [`Client`] makes no request for a day that is still locked, spaces its requests across
//! processes, follows no redirect and never retries. Nothing that it returns holds the [`Token`].
//! It is tested against recorded behaviour only, never against the live site.
//!
//! ```no_run
//! use site::{Client, Day, Settings};
//!
//! let client = Client::new(Settings::from_env()?);
//! let input = client.input(Day::new(2021, 4)?)?;
//! # anyhow::Ok(())
//! ```

mod address;
mod client;
mod connection;
mod error;
mod html;
mod pace;
mod page;
mod reply;
mod settings;
mod time;
mod token;

pub use address::Address;
pub use client::{Client, MAX_REPLY_BYTES};
pub use error::Error;
pub use html::Block;
pub use pace::Pace;
pub use page::Page;
pub use reply::Reply;
pub use settings::Settings;
pub use time::{Clock, Day, SystemClock, spell};
pub use token::{TOKEN_VARIABLES, Token};
