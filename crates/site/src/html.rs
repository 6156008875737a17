//! From HTML to blocks of text.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// A stretch of an article.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A heading.
    Heading(String),
    /// Running text, on one line.
    Paragraph(String),
    /// An item of a list that is this many lists deep, from 1.
    Item(usize, String),
    /// Preformatted text, exactly as it is shown.
    Code(String),
}

impl Block {
    /// Its text, whatever kind it is.
    pub fn text(&self) -> &str {
        let (Self::Heading(text) | Self::Paragraph(text) | Self::Item(_, text) | Self::Code(text)) =
            self;
        text
    }
}

/// Whether running text keeps its markup, as `` `code` `` and `*emphasis*`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Markup {
    Kept,
    #[default]
    Dropped,
}

/// The text of a page.
#[derive(Debug, Default)]
pub(crate) struct Document {
    pub articles: Vec<Vec<Block>>,
    /// The values that running text emphasises, each with the index of its article.
    pub values: Vec<(usize, String)>,
    /// Whatever is in no article.
    pub rest: Vec<Block>,
}

impl Document {
    /// Reads any text at all: stray and missing tags only move the breaks between blocks.
    pub fn read(html: &str, markup: Markup) -> Self {
        let mut reader = Reader { markup, ..Reader::default() };
        for token in tokens(html) {
            match token {
                Token::StartTag(tag) => reader.tag(&tag.name, true),
                Token::EndTag(tag) => reader.tag(&tag.name, false),
                Token::String(text) if !reader.hidden => {
                    reader.text.push_str(&String::from_utf8_lossy(&text));
                }
                _ => {}
            }
        }
        reader.end_block();
        reader.document
    }

    /// The articles on one line, or the rest if there are none.
    pub fn gist(&self) -> String {
        if self.articles.is_empty() {
            one_line(&self.rest)
        } else {
            one_line(self.articles.iter().flatten())
        }
    }
}

/// The tags and text of a page.
pub(crate) fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// The words of the blocks, with one space between each and the next.
pub(crate) fn one_line<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> String {
    common::text::join(blocks.into_iter().flat_map(|block| block.text().split_whitespace()), " ")
}

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each stands for an element that may be open")]
struct Reader {
    markup: Markup,
    document: Document,
    /// The text of the block so far.
    text: String,
    /// Where in the text the open emphasis began.
    emphasis: Option<usize>,
    lists: usize,
    article: bool,
    heading: bool,
    pre: bool,
    code: bool,
    hidden: bool,
}

impl Reader {
    fn tag(&mut self, name: &[u8], opens: bool) {
        match name {
            b"script" | b"style" => self.hidden = opens,
            b"article" => {
                self.end_block();
                (self.article, self.lists, self.heading, self.pre) = (opens, 0, false, false);
                self.document.articles.extend(opens.then(Vec::new));
            }
            b"pre" => {
                self.end_block();
                self.pre = opens;
            }
            b"br" => self.text.push('\n'),
            _ if self.pre => {}
            b"code" => {
                self.code = opens;
                self.mark('`');
            }
            b"em" => self.emphasise(opens),
            b"ul" | b"ol" => {
                self.end_block();
                self.lists = if opens { self.lists + 1 } else { self.lists.saturating_sub(1) };
            }
            [b'h', b'1'..=b'6'] => {
                self.end_block();
                self.heading = opens;
            }
            b"p" | b"li" | b"div" | b"tr" | b"title" | b"main" | b"header" => self.end_block(),
            b"td" | b"th" => self.text.push(' '),
            _ => {}
        }
    }

    fn emphasise(&mut self, opens: bool) {
        if let Some(start) = self.emphasis.take() {
            let text = self.text[start..].trim();
            let code = text.strip_prefix('`').and_then(|text| text.strip_suffix('`'));
            let is_value = self.code || text.parse::<i128>().is_ok();
            let value = code.or(is_value.then_some(text)).filter(|value| !value.is_empty());
            let article = self.document.articles.len().checked_sub(1).filter(|_| self.article);
            self.document.values.extend(article.zip(value.map(str::to_owned)));
        }
        // Among code, a star would be taken for part of it.
        if !self.code {
            self.mark('*');
        }
        self.emphasis = opens.then_some(self.text.len());
    }

    fn mark(&mut self, mark: char) {
        self.text.extend((self.markup == Markup::Kept).then_some(mark));
    }

    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        (self.code, self.emphasis) = (false, None);
        if text.trim().is_empty() {
            return;
        }
        let line = || common::text::join(text.split_ascii_whitespace(), " ");
        let block = if self.pre {
            Block::Code(text.strip_prefix('\n').unwrap_or(&text).to_owned())
        } else if self.heading {
            Block::Heading(line())
        } else if self.lists > 0 {
            Block::Item(self.lists, line())
        } else {
            Block::Paragraph(line())
        };
        let open_article = self.document.articles.last_mut().filter(|_| self.article);
        open_article.unwrap_or(&mut self.document.rest).push(block);
    }
}
