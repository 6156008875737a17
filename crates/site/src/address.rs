//! Where requests, and so the token, may go.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use regex::Regex;

/// The site itself, or a server on this computer. There is no way to make any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Option<String>);

impl Address {
    /// `https://adventofcode.com`.
    pub const OFFICIAL: Self = Self(None);

    /// A server on loopback, given as a scheme, a host and perhaps a port, and nothing more.
    ///
    /// The URL is built afresh from the numbers in it, so no other parser can read it differently,
    /// and `localhost` is never looked up.
    ///
    /// ```
    /// use site::Address;
    ///
    /// assert_eq!(Address::loopback("http://localhost:81/")?.to_string(), "http://127.0.0.1:81");
    /// assert!(Address::loopback("http://localhost@example.com").is_err());
    /// # anyhow::Ok(())
    /// ```
    pub fn loopback(url: &str) -> Result<Self> {
        let shape = r"(?i-u)\A(https?)://(localhost|[0-9.]+|\[[0-9:]+\])(?::([0-9]+))?/?\z";
        let rebuild = || {
            let found = Regex::new(shape).expect("a valid pattern").captures(url)?;
            let scheme = found[1].to_ascii_lowercase();
            let ip: IpAddr = match found[2].trim_matches(['[', ']']) {
                name if name.eq_ignore_ascii_case("localhost") => Ipv4Addr::LOCALHOST.into(),
                numbers => numbers.parse().ok()?,
            };
            let usual = if scheme == "https" { 443 } else { 80 };
            let port = found.get(3).map_or(Ok(usual), |port| port.as_str().parse()).ok()?;
            ip.is_loopback().then(|| format!("{scheme}://{}", SocketAddr::new(ip, port)))
        };
        let url = rebuild().context("it must be a loopback address, like http://127.0.0.1:8080")?;
        Ok(Self(Some(url)))
    }

    /// Whether this is a server on this computer.
    pub fn is_loopback(&self) -> bool {
        self.0.is_some()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_deref().unwrap_or("https://adventofcode.com"))
    }
}
