//! Reading what the game prints.

use common::prelude::*;

/// The names of the doors, in the order of [`Direction::ALL`].
pub const DOORS: [&str; 4] = ["north", "east", "south", "west"];

/// What comes of a command.
#[derive(Debug)]
pub enum Reply {
    /// The droid has entered a room.
    Room(Room),
    /// It has stepped on to the floor that weighs it.
    Floor(Verdict),
    /// Any other text.
    Message(String),
    /// The game has halted with no password, or runs on without asking for a command.
    GameOver,
}

/// What the floor makes of the droid.
#[derive(Clone, Debug)]
pub enum Verdict {
    TooLight,
    TooHeavy,
    Password(String),
}

/// A room, as the game describes it.
#[derive(Clone, Debug)]
pub struct Room {
    pub name: String,
    /// There is at least one.
    pub doors: Vec<Direction>,
    pub items: Vec<String>,
}

impl Reply {
    /// Reads the text, after which the game does or does not want another command.
    pub fn read(text: String, wants_command: bool) -> Result<Self> {
        // The floor compares other droids with ours, so "heavier" means that ours is too light.
        Ok(if let Some(password) = between(&text, "get in by typing ", " on the keypad") {
            Self::Floor(Verdict::Password(password.to_owned()))
        } else if !wants_command {
            Self::GameOver
        } else if text.contains("are heavier than the detected value") {
            Self::Floor(Verdict::TooLight)
        } else if text.contains("are lighter than the detected value") {
            Self::Floor(Verdict::TooHeavy)
        } else if let Some(name) = between(&text, "== ", " ==") {
            Self::Room(Room::read(name, &text)?)
        } else {
            Self::Message(text)
        })
    }
}

impl Room {
    fn read(name: &str, text: &str) -> Result<Self> {
        let listed = list(text, "Doors here lead:");
        let is_listed = |door: &Direction| listed.contains(&DOORS[door.index()]);
        let doors: Vec<_> = Direction::ALL.into_iter().filter(is_listed).collect();
        ensure!(!doors.is_empty(), "`{name}` has no door north, east, south or west");
        ensure!(doors.len() == listed.len(), "`{name}` lists an unknown door, or one door twice");
        let items = list(text, "Items here:").into_iter().map(str::to_owned).collect();
        Ok(Self { name: name.to_owned(), doors, items })
    }
}

/// What stands between two phrases, on the first line that has both.
fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let mut rests = text.match_indices(before).map(|(at, _)| &text[at + before.len()..]);
    rests.find_map(|rest| Some(rest.lines().next()?.split_once(after)?.0))
}

/// The entries of the list under a heading.
fn list<'a>(text: &'a str, heading: &str) -> Vec<&'a str> {
    let below = text.lines().skip_while(|&line| line != heading).skip(1);
    below.map_while(|line| line.strip_prefix("- ")).collect()
}
