//! A stand-in for the site: an HTTP server on loopback that gives the replies it is told to.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

pub const PLEASE_LOG_IN: &str =
    "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
pub const TOO_EARLY: &str = "Please don't repeatedly request this endpoint before it unlocks!\n";

/// What the server does with a request.
pub enum Reply {
    /// Sends these bytes, whatever they are, and hangs up.
    Raw(Vec<u8>),
    /// Says nothing until the sender is dropped, and then hangs up.
    Stall(mpsc::Receiver<()>),
}

impl Reply {
    pub fn status(status: u16, body: impl AsRef<[u8]>) -> Self {
        let body = body.as_ref();
        let length = body.len();
        let head =
            format!("HTTP/1.1 {status} X\r\nLocation: /moved\r\nContent-Length: {length}\r\n\r\n");
        Self::Raw([head.as_bytes(), body].concat())
    }

    pub fn ok(body: impl AsRef<[u8]>) -> Self {
        Self::status(200, body)
    }

    pub fn dropped() -> Self {
        Self::Raw(Vec::new())
    }

    pub fn verdict(text: &str) -> Self {
        Self::ok(format!("<html><main><article><p>{text}</p></article></main></html>"))
    }

    pub fn logged_out() -> Self {
        Self::ok(
            "<html><header><a>[Log In]</a></header><main><article>Hello</article></main></html>",
        )
    }

    /// The page of an account that has earned these answers.
    pub fn page(earned: &[&str]) -> Self {
        let parts = [
            "<h2>--- Day 1: Tall Ladders ---</h2><p>Find the <em>tallest</em> ladder.</p>\
             <pre><code>3\n<em>7</em>\n</code></pre><pre><code> 3 &lt; 7\n</code></pre>",
            "<h2>--- Part Two ---</h2><p>Now stack them.</p><pre><code>1\n2\n</code></pre>",
        ];
        let articles = parts.iter().take(earned.len() + 1).enumerate().map(|(index, part)| {
            let answer = earned.get(index);
            let answer =
                answer.map(|it| format!("<p>Your puzzle answer was <code>{it}</code>.</p>"));
            format!("<article>{part}</article>{}", answer.unwrap_or_default())
        });
        Self::ok(format!("<html><main>{}</main></html>", common::text::join(articles, "\n")))
    }
}

#[derive(Default)]
struct State {
    replies: VecDeque<Reply>,
    requests: Vec<String>,
}

pub struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A client that hangs up early is what some tests are about.
                _ = serve(&stream, &shared);
            }
        });
        Self { url, state }
    }

    /// Queues replies for the next requests.
    pub fn will(&self, replies: impl IntoIterator<Item = Reply>) {
        self.state.lock().unwrap().replies.extend(replies);
    }

    /// Every request so far, whole.
    pub fn requests(&self) -> Vec<String> {
        self.state.lock().unwrap().requests.clone()
    }
}

fn serve(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request)? > 0 {}
    let lower = request.to_lowercase();
    let length = lower.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    reader.take(length.unwrap_or(0)).read_to_string(&mut request)?;

    let reply = {
        let mut state = state.lock().unwrap();
        state.requests.push(request);
        state.replies.pop_front().unwrap_or_else(Reply::dropped)
    };
    match reply {
        Reply::Raw(bytes) => stream.write_all(&bytes)?,
        Reply::Stall(until) => _ = until.recv(),
    }
    Ok(())
}
