//! Turning a panic in a puzzle's code into an error.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;

/// The error for a puzzle that panicked.
#[derive(Debug)]
pub struct Panic {
    /// What it said.
    pub message: String,
    /// Its file and line. Only a panic hook sees those, so whoever owns the hook fills this in.
    pub place: Option<String>,
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "panicked at {place}: {}", self.message),
            None => write!(f, "panicked: {}", self.message),
        }
    }
}

impl std::error::Error for Panic {}

/// Runs a puzzle's code, turning a panic into a [`Panic`].
pub fn guard<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Err(Panic { message: message.to_owned(), place: None }.into())
    })
}
