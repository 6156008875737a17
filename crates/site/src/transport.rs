//! What carries a request to the site.

use std::fmt::Debug;
use std::io::Read;

use crate::Settings;

/// Makes the transport for these settings, without a request.
pub type Connect = fn(&Settings) -> anyhow::Result<Box<dyn Transport>>;

/// The names and values that are posted.
pub type Form<'a> = [(&'a str, &'a str); 2];

/// Makes one request at a time, follows no redirect and never retries.
pub trait Transport: Debug {
    /// The status and body of the reply. With a form, the request is a POST.
    fn send(
        &self,
        url: &str,
        cookie: &str,
        form: Option<Form<'_>>,
    ) -> Result<(u16, Box<dyn Read>), Failure>;
}

/// Why there was no reply.
#[derive(Debug)]
pub enum Failure {
    /// This happened before any of the request left.
    Unsent(String),
    /// This happened, and the request may have arrived.
    Later(String),
}
