//! The requests.

use std::io::Read;

use common::Part;
use regex::Regex;
use store::{Accident, Verdict};

use crate::cache::Cache;
use crate::html::{Document, Markup, one_line};
use crate::token::how_to_renew;
use crate::{
    Connect, Day, Error, Failure, Fetched, Form, Leaderboard, Page, Reply, Settings, Transport,
    calendar,
};

/// The size of the largest reply that is read: 4 MiB.
pub const MAX_REPLY_BYTES: u64 = 4 << 20;

/// Characters of a reply that are passed on for showing.
const EXCERPT: usize = 600;

/// What the site's header shows to a visitor with no valid session.
const LOG_IN: &str = "[Log In]";

/// A connection to the site on one user's behalf.
#[derive(Debug)]
pub struct Client {
    settings: Settings,
    transport: Box<dyn Transport>,
}

impl Client {
    /// A client with these settings. It makes no request yet.
    pub fn new(settings: Settings, connect: Connect) -> anyhow::Result<Self> {
        Ok(Self { transport: connect(&settings)?, settings })
    }

    /// The settings that it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The user's input for a day, byte for byte. An error page is never passed off as one.
    pub fn input(&self, day: Day) -> Result<Vec<u8>, Error> {
        let bytes = self.request(day, &format!("{}/input", day.path()), None)?;
        let text = String::from_utf8_lossy(&bytes);
        let tag = Regex::new(r"(?i-u)</(html|body|main|article|title|h1|p|div)>");
        let is_html = tag.expect("a valid pattern").is_match(&text);
        match Accident::in_download(&bytes) {
            Some(Accident::LogIn) => Err(self.dead_token()),
            Some(Accident::TooEarly) => Err(Error::NotOpen(day)),
            _ if text.contains(LOG_IN) => Err(self.dead_token()),
            None if !is_html && !self.settings.token.is_in(&text) => Ok(bytes),
            _ => Err(self.unexpected(200, &bytes)),
        }
    }

    /// A day's page, as the user sees it.
    pub fn page(&self, day: Day) -> Result<Page, Error> {
        let bytes = self.request(day, &day.path(), None)?;
        let html = self.settings.token.hide(&String::from_utf8_lossy(&bytes));
        let document = Document::read(&html, Markup::Dropped);
        let rest = one_line(&document.rest);
        if rest.contains(LOG_IN) {
            return Err(self.dead_token());
        }
        // Entities or tags could spell the token in a way that hiding it in the HTML misses.
        let spells_token = self.settings.token.is_in(&(document.gist() + &rest));
        Page::parse(&html).filter(|_| !spells_token).ok_or_else(|| self.unexpected(200, &bytes))
    }

    /// Sends an answer, once.
    pub fn submit(&self, day: Day, part: Part, answer: &str) -> Result<Reply, Error> {
        let level = part.to_string();
        let form = [("level", level.as_str()), ("answer", answer)];
        let bytes = self.request(day, &format!("{}/answer", day.path()), Some(form))?;
        let html = String::from_utf8_lossy(&bytes);
        let document = Document::read(&html, Markup::Dropped);
        let mut reply = Reply::recognise(&document.gist());
        if document.articles.is_empty() {
            reply.verdict = Verdict::Unknown;
        }
        if reply.verdict == Verdict::Unknown && html.contains(LOG_IN) {
            return Err(self.dead_token());
        }
        Ok(Reply { text: self.excerpt(&reply.text), ..reply })
    }

    /// The user's stars on each day of the year that `opening` begins.
    pub fn stars(&self, opening: Day) -> Result<Vec<usize>, Error> {
        let bytes = self.request(opening, &format!("/{}", opening.event()), None)?;
        let html = String::from_utf8_lossy(&bytes);
        // A visitor who is logged out gets a calendar too, with no stars on it.
        if html.contains(LOG_IN) {
            return Err(self.dead_token());
        }
        calendar::stars(&html, opening.event()).ok_or_else(|| self.unexpected(200, &bytes))
    }

    /// A private leaderboard for the year that `opening` begins. No request is made while there is
    /// a copy younger than [`LEADERBOARD_LIFE`](crate::LEADERBOARD_LIFE).
    pub fn leaderboard(&self, opening: Day, id: u64) -> Result<Fetched, Error> {
        let Settings { token, clock, .. } = &self.settings;
        let read = |json: &str| Leaderboard::parse(json, opening.event(), token);
        let cache = Cache::lock(&self.settings, opening.event(), id);
        if let Some((age, json)) = cache.as_ref().ok().and_then(|it| it.fresh(clock.now()))
            && let Some(board) = read(&json)
        {
            return Ok(Fetched { board, age: Some(age), not_kept: None });
        }

        let path = format!("/{}/leaderboard/private/view/{id}.json", opening.event());
        let bytes = self.request(opening, &path, None).map_err(|error| match error {
            Error::DeadToken(_) | Error::NotOpen(_) => {
                Error::NoLeaderboard(id, token.origin().to_owned())
            }
            error => error,
        })?;
        let json = token.hide(&String::from_utf8_lossy(&bytes));
        match read(&json) {
            Some(board) => {
                let not_kept = cache.and_then(|it| it.keep(clock.now(), &json)).err();
                Ok(Fetched { board, age: None, not_kept })
            }
            None if json.contains(LOG_IN) => Err(self.dead_token()),
            None => Err(self.unexpected(200, &bytes)),
        }
    }

    /// The body of a reply with status 200, once `day` is open. With a form, the request is a POST.
    fn request(&self, day: Day, path: &str, form: Option<Form<'_>>) -> Result<Vec<u8>, Error> {
        let Settings { address, token, pace, clock, .. } = &self.settings;
        if let Some(left) = day.locked_for(&**clock) {
            return Err(Error::Locked(day, left));
        }
        pace.wait_for_turn(&**clock);
        let url = format!("{address}{path}");
        let sent = self.transport.send(&url, &token.cookie(), form);
        let (status, reader) = sent.map_err(|failure| match failure {
            Failure::Unsent(why) => Error::Unreachable(self.excerpt(&why)),
            Failure::Later(why) => Error::NoReply(self.excerpt(&why)),
        })?;
        if matches!(status, 302 | 303 | 401) {
            return Err(self.dead_token());
        }
        let mut body = Vec::new();
        let mut reader = reader.take(MAX_REPLY_BYTES + 1);
        reader
            .read_to_end(&mut body)
            .map_err(|it| Error::NoReply(self.excerpt(&it.to_string())))?;
        match status {
            _ if body.len() as u64 > MAX_REPLY_BYTES => Err(Error::TooLarge),
            200 => Ok(body),
            404 => Err(Error::NotOpen(day)),
            400 if Accident::recognise(&body) == Some(Accident::LogIn) => Err(self.dead_token()),
            _ => Err(self.unexpected(status, &body)),
        }
    }

    fn dead_token(&self) -> Error {
        Error::DeadToken(self.settings.token.origin().to_owned())
    }

    fn unexpected(&self, status: u16, body: &[u8]) -> Error {
        let document = Document::read(&String::from_utf8_lossy(body), Markup::Dropped);
        let excerpt = self.excerpt(&document.gist());
        let text = if excerpt.is_empty() { "(no text)".to_owned() } else { excerpt };
        if status != 500 {
            return Error::Unexpected(status, text);
        }
        let origin = self.settings.token.origin();
        let advice = format!(
            "The site says this of a malformed session token, so check that the one in {origin} \
             was copied whole.\n{}",
            how_to_renew(origin)
        );
        Error::Unexpected(status, format!("{text}\n{advice}"))
    }

    /// The start of the text, fit to show. The token goes first, so that the cut cannot split it.
    fn excerpt(&self, text: &str) -> String {
        let text = self.settings.token.hide(text);
        let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut shown: String = chars.by_ref().take(EXCERPT).collect();
        shown.extend(chars.next().map(|_| '…'));
        shown
    }
}
