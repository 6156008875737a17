//! The client as a library, where its time-out and its clock can be set.

use std::io::Read;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use common::Part;
use site::{Address, Client, Clock, Day, Error, Pace, Settings, SystemClock, Token};

use crate::scratch::TOKEN;
use crate::server::{Reply, Server};

fn settings(url: &str) -> Settings {
    Settings {
        address: Address::loopback(url).unwrap(),
        token: Token::new(TOKEN, "a test").unwrap(),
        contact: "me@example.com".into(),
        pace: Pace { gap: Duration::ZERO, file: None },
        leaderboards: None,
        timeout: Duration::from_secs(30),
        clock: Arc::new(SystemClock),
    }
}

fn client(settings: Settings) -> Client {
    Client::new(settings, https::connect).unwrap()
}

fn day() -> Day {
    Day::new(2026, 1).unwrap()
}

#[test]
fn a_silent_server_times_out_and_may_have_counted_the_answer() {
    let (server, (_hold, stall)) = (Server::start(), mpsc::channel());
    server.will([Reply::Stall(stall)]);
    let client = client(Settings { timeout: Duration::from_secs(1), ..settings(&server.url) });
    let error = client.submit(day(), Part::One, "1").unwrap_err();
    assert!(error.may_have_counted() && error.to_string().contains("timeout"), "{error}");
}

#[derive(Debug)]
struct Stopped(Mutex<Duration>);

impl Clock for Stopped {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }

    fn sleep(&self, time: Duration) {
        *self.0.lock().unwrap() += time;
    }
}

#[test]
fn requests_start_at_the_unlock_and_keep_the_pace() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let minute = Duration::from_mins(1);
    let clock = Arc::new(Stopped(Mutex::new(day().unlocks().saturating_sub(minute))));
    let pace = Pace { gap: minute, file: Some(folder.path().join("last-request")) };
    let client = client(Settings { clock: clock.clone(), pace, ..settings(&server.url) });
    assert_eq!(client.input(day()), Err(Error::Locked(day(), minute)));
    assert!(server.requests().is_empty());

    day().wait(&*clock, drop);
    let start = clock.now();
    server.will([Reply::ok("1\n"), Reply::page(&[])]);
    assert_eq!(client.input(day()).unwrap(), b"1\n");
    client.page(day()).unwrap();
    assert_eq!(clock.now(), start + minute);
}

#[test]
fn https_opens_with_a_handshake() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = client(settings(&format!("https://{}", listener.local_addr().unwrap())));
    let opening = std::thread::spawn(move || {
        let mut bytes = [0; 6];
        listener.accept().unwrap().0.read_exact(&mut bytes).map(|()| bytes).unwrap()
    });
    // The server hangs up in the handshake, so the answer cannot have left.
    assert!(matches!(client.submit(day(), Part::One, "1"), Err(Error::Unreachable(_))));
    // A handshake record of TLS, holding a ClientHello.
    assert!(matches!(opening.join().unwrap(), [22, 3, _, _, _, 1]));
}
