//! A day's essay as HTML.

use pulldown_cmark::{BrokenLink, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use wasm_bindgen::prelude::*;

use crate::{Result, entry};

/// The essay, without its title.
#[wasm_bindgen]
pub fn essay(day: u8) -> Result<String> {
    let essay = entry(day)?.essay();
    let (_title, body) = essay.split_once('\n').unwrap_or_default();
    // A link to a Rust item has no address, and is shown as its text.
    let to_item =
        |link: BrokenLink<'_>| link.reference.starts_with('`').then(|| ("".into(), "".into()));
    let parser = Parser::new_with_broken_link_callback(body, Options::ENABLE_TABLES, Some(to_item));

    let mut is_web_link = false;
    let events = parser.filter_map(|event| match event {
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            is_web_link = dest_url.starts_with("https://");
            is_web_link.then_some(event)
        }
        Event::End(TagEnd::Link) => is_web_link.then_some(event),
        Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(_)) => Some(Event::End(TagEnd::Heading(HeadingLevel::H3))),
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        _ => Some(event),
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    Ok(page)
}
