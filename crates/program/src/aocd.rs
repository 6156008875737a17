//! Serving a Python program that gets its input from aocd, the `advent-of-code-data` package.
//!
//! aocd asks the site only for what its folder lacks. So the scratch folder holds a made-up account
//! that has the input and has earned both stars, which turns `submit` into a mere message. Any other
//! request goes to a proxy of ours that hangs up.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io, thread};

use common::Event;
use common::text::unlines;
use judge::crosscheck::Finished;

/// The package's name in a program's source, and ours for the folder.
pub const NAME: &str = "aocd";

/// The made-up account's token and name.
const ACCOUNT: &str = "advent";

/// The answer that the account has earned, by which aocd's messages are known.
const EARNED: &str = "left to advent";

/// The folder, once it is in use.
#[derive(Debug)]
pub struct Aocd {
    /// Where the input goes. A program that names no year asks for the latest, so there is a file for each.
    pub inputs: Vec<PathBuf>,
    /// The value for `http_proxy`.
    pub proxy: String,
}

impl Aocd {
    /// Fills the empty folder that aocd is pointed at.
    pub fn serve(folder: &Path, day: u8) -> io::Result<Self> {
        let account = folder.join(ACCOUNT);
        fs::create_dir_all(&account)?;
        fs::write(folder.join("token"), ACCOUNT)?;
        fs::write(folder.join("token2id.json"), format!(r#"{{"{ACCOUNT}":"{ACCOUNT}"}}"#))?;
        let [one, two] = ['a', 'b'].map(|part| {
            let message = format!("That's the right answer: {EARNED}");
            format!(r#"{{"part":"{part}","value":"{EARNED}","when":"","message":"{message}"}}"#)
        });
        let mut inputs = Vec::new();
        for year in u64::from(Event::FIRST_YEAR)..=next_year() {
            let file = |ending: &str| account.join(format!("{year}_{day:02}{ending}"));
            fs::write(file("_post.json"), format!("[{one},{two}]"))?;
            fs::write(file("a_answer.txt"), EARNED)?;
            fs::write(file("b_answer.txt"), EARNED)?;
            inputs.push(file("_input.txt"));
        }

        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let proxy = format!("http://{}", listener.local_addr()?);
        thread::Builder::new().spawn(move || listener.incoming().map_while(Result::ok).count())?;
        Ok(Self { inputs, proxy })
    }
}

/// This year or the next.
fn next_year() -> u64 {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    1971 + seconds / (365 * 24 * 60 * 60)
}

/// Whether a run failed because aocd found no account.
pub fn is_missed(run: &Finished) -> bool {
    run.stderr.contains("AocdError: Missing session ID")
}

/// Whether a run failed because aocd asked the site for something.
pub fn was_refused(run: &Finished) -> bool {
    run.stderr.contains("MaxRetryError: HTTPSConnectionPool(host='adventofcode.com'")
}

/// Removes what aocd says in place of submitting. If the program printed nothing else, the values
/// that it tried to submit become its output.
pub fn quieten(run: &mut Finished) {
    let own = |text: &str| unlines(text.lines().filter(|line| !line.contains(EARNED)));
    let submitted = run.stdout.lines().filter_map(|line| {
        let (value, _) = line.strip_prefix("It is certain that '")?.split_once('\'')?;
        Some(value)
    });
    let printed = own(&run.stdout);
    run.stdout = if printed.trim().is_empty() { unlines(submitted) } else { printed };
    run.stderr = own(&run.stderr);
}
