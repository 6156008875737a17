//! Everything that needs no server. The requests are tested with the `advent` command's tests.

use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use common::Part;
use site::{Address, Block, Clock, Day, Pace, Page, Reply, Settings, Token, spell};
use store::Verdict;

/// A clock that moves only when it is slept on.
#[derive(Debug)]
struct Stopped(Mutex<Duration>);

impl Stopped {
    fn at(seconds: u64) -> Self {
        Self(Mutex::new(Duration::from_secs(seconds)))
    }
}

impl Clock for Stopped {
    fn now(&self) -> Duration {
        *self.0.lock().unwrap()
    }

    fn sleep(&self, time: Duration) {
        *self.0.lock().unwrap() += time;
    }
}

#[test]
fn only_plain_loopback_addresses_pass() {
    for (url, rebuilt) in [
        ("http://127.0.0.1:8080", "http://127.0.0.1:8080"),
        ("HTTP://LocalHost/", "http://127.0.0.1:80"),
        ("https://[::1]", "https://[::1]:443"),
        ("http://127.8.9.10:1/", "http://127.8.9.10:1"),
    ] {
        assert_eq!(Address::loopback(url).unwrap().to_string(), rebuilt);
    }
    for url in [
        "",
        "127.0.0.1:80",
        "ftp://127.0.0.1",
        "http://example.com",
        "http://127.0.0.1@example.com",
        "http://127.0.0.1:80@example.com",
        "http://user@127.0.0.1",
        "http://example.com#@127.0.0.1",
        "http://example.com\\@127.0.0.1",
        "http://127.0.0.1.example.com",
        "http://localhost.example.com",
        "http://localhoſt",
        "http://0127.0.0.1",
        "http://127.1",
        "http://2130706433",
        "http://0.0.0.0",
        "http://192.0.2.1",
        "http://[::]",
        "http://[::ffff:192.0.2.1]",
        "http://127.0.0.1:65536",
        "http://127.0.0.1/path",
        "http://127.0.0.1\n",
    ] {
        assert!(Address::loopback(url).is_err(), "{url:?}");
    }
}

fn settings(variables: &[(&str, &str)], home: &Path) -> Result<Settings, String> {
    let var = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    Settings::from_variables(&var, Some(home)).map_err(|error| format!("{error:#}"))
}

const CONTACT: (&str, &str) = ("ADVENT_CONTACT", "me@example.com");

#[test]
fn each_place_for_a_token_outranks_the_next() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for (index, file) in
        [".config/aocd/token", ".config/adventofcode.session", ".adventofcode.session"]
            .into_iter()
            .enumerate()
    {
        let path = home.join(file);
        store::create(&path, format!("\u{feff}session=c0ffee{index}\r\n").as_bytes()).unwrap();
        let token = settings(&[CONTACT, ("AOC_SESSION", " ")], home).unwrap().token;
        assert_eq!(Path::new(token.origin()), path);
        assert!(token.is_in(&format!("C0FFEE{index}")));
    }
    let mut variables = vec![CONTACT];
    for name in ["ADVENT_OF_CODE_SESSION", "AOC_SESSION"] {
        variables.push((name, "c0ffee"));
        let found = settings(&variables, home).unwrap();
        assert_eq!(found.token.origin(), format!("${name}"));
        assert!(!format!("{found:?}").contains("c0ffee"));
    }
}

#[test]
fn aocds_token_is_the_first_word_in_the_folder_that_it_is_told() {
    let home = tempfile::tempdir().unwrap();
    let mut variables = vec![CONTACT];
    for (variable, folder) in [("AOCD_DIR", "~/data"), ("AOCD_CONFIG_DIR", "~/config")] {
        let file = home.path().join(&folder[2..]).join("token");
        store::create(&file, b"c0ffee  # my account\n").unwrap();
        variables.push((variable, folder));
        let token = settings(&variables, home.path()).unwrap().token;
        assert!(Path::new(token.origin()) == file && token.is_in("c0ffee"));
    }
}

#[test]
fn every_token_is_found_for_hiding_whatever_else_is_amiss() {
    let home = tempfile::tempdir().unwrap();
    let listed = "c0ffee".repeat(16);
    for (file, text) in [
        (".adventofcode.session", "aaaaa1 # with a remark"),
        (".config/adventofcode.session", "\0 not text"),
        (".config/aocd/token", "aaaaa2\n"),
        ("moved/token", "session=aaaaa3"),
        ("moved/tokens.json", &format!(r#"{{"github.me.7": "{listed}"}}"#)),
    ] {
        store::create(&home.path().join(file), text.as_bytes()).unwrap();
    }
    let variables =
        [("AOC_SESSION", "?!"), ("ADVENT_OF_CODE_SESSION", "aaaaa4"), ("AOCD_DIR", "~/moved")];
    let var = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    let text = format!("aaaaa1 aaaaa2 aaaaa3 AAAAA4 {listed} remark");
    let hidden =
        Token::all_in(&var, Some(home.path())).iter().fold(text, |text, it| it.hide(&text));
    assert_eq!(hidden, "[hidden] ".repeat(5) + "remark");
    assert!(Token::all_in(&|_| None, None).is_empty());
}

#[test]
fn bad_settings_get_instructions() {
    let home = tempfile::tempdir().unwrap();
    let error = |variables: &[_]| settings(variables, home.path()).unwrap_err();
    let token = ("AOC_SESSION", "c0ffee");
    let set = if cfg!(windows) { "$env:ADVENT_CONTACT" } else { "export ADVENT_CONTACT" };
    assert!(error(&[]).contains("cookie") && error(&[]).contains(set));
    assert!(error(&[token]).contains(set));
    assert!(error(&[token, ("ADVENT_CONTACT", "a\r\nb")]).contains("one line"));
    assert!(error(&[token, CONTACT, ("ADVENT_SITE_URL", "")]).contains("loopback"));
    let mangled = error(&[("AOC_SESSION", "c0ffee\r\nHost: x"), CONTACT]);
    assert!(mangled.contains("$AOC_SESSION does not hold") && !mangled.contains("c0ffee"));
}

#[test]
fn the_gap_can_be_shortened_on_loopback_only() {
    let home = tempfile::tempdir().unwrap();
    let mut variables = vec![("AOC_SESSION", "c0ffee"), CONTACT, ("ADVENT_SITE_GAP_MS", "0")];
    let official = settings(&variables, home.path()).unwrap();
    assert_eq!((official.address, official.pace.gap.as_millis()), (Address::OFFICIAL, 1500));
    variables.push(("ADVENT_SITE_URL", "http://127.0.0.1:1"));
    assert_eq!(settings(&variables, home.path()).unwrap().pace.gap, Duration::ZERO);
}

#[test]
fn days_unlock_at_five_in_the_morning() {
    for (year, day, time) in [
        (2015, 1, 1_448_946_000),
        (2024, 25, 1_735_102_800),
        (2025, 12, 1_765_515_600),
        (2100, 1, 4_131_320_400),
    ] {
        let day = Day::new(year, day).unwrap();
        assert_eq!(day.locked_for(&Stopped::at(time - 1)), Some(Duration::from_secs(1)), "{day}");
        assert_eq!(day.locked_for(&Stopped::at(time)), None, "{day}");
    }
    for (year, day) in [(2025, 13), (2024, 26), (2024, 0), (2014, 1)] {
        assert!(Day::new(year, day).is_err(), "{year} {day}");
    }
}

#[test]
fn the_current_day_is_known_during_an_event_only() {
    let first = Day::new(2026, 1).unwrap().unlocks().as_secs();
    for (hours, now, waiting) in [
        (-25, None, None),
        (-1, None, Some(1)),
        (0, Some(1), Some(1)),
        (23, Some(1), Some(2)),
        (11 * 24 + 23, Some(12), Some(12)),
        (12 * 24, None, None),
    ] {
        let clock = Stopped::at(first.strict_add_signed(hours * 3600));
        let found = [false, true].map(|will_wait| Day::current(&clock, will_wait));
        let expected = [now, waiting].map(|day| day.map(|day| Day::new(2026, day).unwrap()));
        assert_eq!(found, expected, "{hours}");
    }
}

#[test]
fn the_latest_event_changes_at_its_first_unlock() {
    let [old, new] = [2025, 2026].map(|year| Day::new(year, 1).unwrap());
    let latest = |time: u64| Day::latest_opening(&Stopped::at(time));
    let unlock = new.unlocks().as_secs();
    assert_eq!([0, unlock - 1, unlock].map(latest), [None, Some(old), Some(new)]);
}

#[test]
fn a_wait_counts_down_and_ends_just_after_the_unlock() {
    let day = Day::new(2026, 1).unwrap();
    let (clock, mut ticks) = (Stopped::at(day.unlocks().as_secs() - 3), Vec::new());
    day.wait(&clock, |left| ticks.push(spell(left)));
    assert_eq!(ticks, ["3s", "2s", "1s", "0s"]);
    assert_eq!(clock.now(), day.unlocks() + Duration::from_secs(1));
}

/// When a process that wants to make a request at `now` gets to.
fn turn(file: Option<&Path>, now: u64) -> u64 {
    let clock = Stopped::at(now);
    Pace { gap: Duration::from_secs(2), file: file.map(Path::to_owned) }.wait_for_turn(&clock);
    clock.now().as_secs()
}

#[test]
fn requests_that_come_together_get_turns_a_gap_apart() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/last-request");
    let mut turns = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| turn(Some(&file), 1000))).map(|it| it.join().unwrap())
    });
    turns.sort_unstable();
    assert_eq!(turns, [1000, 1002, 1004, 1006]);
    assert_eq!(turn(Some(&file), 1020), 1020);
}

#[test]
fn without_a_usable_record_a_request_waits_one_gap() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("last-request");
    for record in ["nonsense", "18446744073709551615"] {
        fs::write(&file, record).unwrap();
        assert_eq!(turn(Some(&file), 1000), 1002);
    }
    assert_eq!([turn(Some(folder.path()), 1000), turn(None, 1000)], [1002, 1002]);
}

#[test]
fn replies_are_recognised_loosely() {
    use Verdict::{OtherAccount, Right, TooHigh, TooLow, TooSoon, Unknown, Wrong};

    for (text, verdict, wait) in [
        ("THAT’S THE  RIGHT\nANSWER!", Right, 0),
        ("That's not the right answer. (You guessed that's the right answer.)", Wrong, 0),
        (
            "That's not the right answer; your answer is too high. Please wait one minute",
            TooHigh,
            60,
        ),
        ("That's not the right answer: too low. So, please wait 5 minutes.", TooLow, 300),
        ("Not the right answer, too low, but the right answer for someone else", TooLow, 0),
        ("Not the right answer. It is the right answer for someone else", OtherAccount, 0),
        ("You gave an answer too recently; you have to wait a bit. You have 30s left", TooSoon, 30),
        ("You gave an answer too recently. You have 1h 3m 30s left to wait.", TooSoon, 3810),
        ("Not the right answer. You have 2 stars. Please wait ten minutes.", Wrong, 600),
        ("Not the right answer. Please wait 99999999999999999999999 minutes.", Wrong, 86_400),
        ("Is it the right answer? Ask later.", Unknown, 0),
    ] {
        let reply = Reply::recognise(text);
        assert_eq!((reply.verdict, reply.wait.as_secs()), (verdict, wait), "{text}");
        assert_eq!(reply.says_anothers(), text.contains("someone else"), "{text}");
    }
}

#[test]
fn a_page_gives_its_title_its_values_and_a_short_input() {
    let page = Page::parse(
        "<article><h2>--- Day 9: Knots: A Primer ---</h2><pre><em>5</em></pre><p>The <em>longest</em>
         is <code><em>a,b</em></code>, of <em>-3</em>, <code>1 + 6 = <em>7</em></code>, <code>8</code>
         or <em><code>a,b</code></em>.</p></article><article><em>11</em></article>
         <p>Your puzzle input is <code class=\"puzzle-input\">12-34</code>.</p><em>0</em>",
    )
    .unwrap();
    assert_eq!((page.title(), page.input()), (Some("Knots: A Primer"), Some("12-34")));
    assert_eq!(Part::BOTH.map(|part| page.emphasised(part)), [vec!["a,b", "7", "-3"], vec!["11"]]);
}

#[test]
fn inline_examples_follow_a_cue_or_open_an_item() {
    let page = Page::parse(
        "<article><p>A rung is <code>H</code>. For example, <code>HH</code>, <code>H_</code> or
         <code>_H</code> gives <code>1</code>, not <code>0</code> but <code><em>1</em></code>.</p>
         <ul><li>Take <code>HH</code> again.<li>No code.<li><code></code><li><code>__</code></ul>
         <p>No <code>cue</code> here.</p><p><code>an example</code></p></article>",
    )
    .unwrap();
    let found = page.inline_examples(Part::One);
    assert_eq!(found.iter().map(|it| it.text).collect::<Vec<_>>(), ["HH", "H_", "_H", "__"]);
    assert_eq!(found[2].values, ["1", "0"]);
    assert_eq!(page.inline_examples(Part::Two), []);
}

#[test]
fn a_page_becomes_blocks() {
    let page = Page::parse(
        "<script>let a = '<article>';</script><main><article><h2>--- Day 1: Ladders ---</h2>
         <p>Find the <em>tallest</em>\n one, <code><em>7</em></code> &amp; no more.</p>
         <ul><li>Outer<ul><li>Inner</li></ul></li></ul>
         <pre><code>  <em>a</em> -&gt; b\n\n&#35; \n</code></pre></article>
         <p>Your puzzle answer was <code>a,b</code>.</p></main>",
    )
    .unwrap();
    let blocks = vec![
        Block::Heading("--- Day 1: Ladders ---".into()),
        Block::Paragraph("Find the *tallest* one, `7` & no more.".into()),
        Block::Item(1, "Outer".into()),
        Block::Item(2, "Inner".into()),
        Block::Code("  a -> b\n\n# \n".into()),
    ];
    assert_eq!(page.parts(), [blocks]);
    assert_eq!(page.answer(Part::One), Some("a,b"));
}

#[test]
fn broken_html_is_read_as_far_as_it_goes() {
    assert!(Page::parse("</article></ul><p>no puzzle<article>").is_none());
    let deep = Page::parse(&format!("<article>{}x<pre", "<ul>".repeat(20_000))).unwrap();
    assert_eq!(deep.parts(), [vec![Block::Item(20_000, "x".into())]]);
}
