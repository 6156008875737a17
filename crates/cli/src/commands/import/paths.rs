//! What other commands ask of a path, so that they read it as `import` does.

use std::path::Path;

use common::Event;

use super::clues::{Clues, Role, day_of_name};

/// How much a file's name is like that of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// As in `input.txt` or `day04.in`.
    Usual,
    /// As in `bingo.txt`.
    Other,
}

/// The year in the path `folder/name`, as in `aoc/2022/day17` or `aoc-2022`, but not `backup-2023`.
pub fn year_in(folder: &Path, name: &Path) -> Option<u16> {
    Clues::of(folder, name).year
}

/// The day that a folder or its parent is named for, as in `day05/src` or `05-title`, but not `aoc-21`.
pub fn day_in(folder: &Path) -> Option<u8> {
    folder.iter().rev().take(2).find_map(day_of_name)
}

/// How a file in a folder is named, unless its path makes it another day's input, or no input.
pub fn naming(folder: &Path, name: &Path, event: Event, day: u8) -> Option<Naming> {
    let clues = Clues::of(folder, name);
    let is_this_day = (clues.days.is_empty() || clues.days.contains(&day))
        && clues.year.is_none_or(|year| Event::Year(year) == event);
    match clues.role {
        Role::Plain if is_this_day => Some(Naming::Usual),
        Role::Odd if is_this_day => Some(Naming::Other),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_has_a_day_only_if_it_is_named_for_one() {
        for path in ["aoc/day05", "2024/5", "Day5/src", "05-print-queue", "y24d05", "day-five"] {
            assert_eq!(day_in(Path::new(path)), Some(5), "{path}");
        }
        for path in ["aoc-21", "aoc/2024", "day05/src/bin", "python3", "day26", "3d-things", ""] {
            assert_eq!(day_in(Path::new(path)), None, "{path}");
        }
    }

    #[test]
    fn a_folder_has_a_year_only_if_it_is_named_for_the_event() {
        let year = |path| year_in(Path::new(path), Path::new(""));
        for path in ["aoc/2022/day17", "/home/me/aoc-2022", "advent-of-code-2022/src", "AoC22"] {
            assert_eq!(year(path), Some(2022), "{path}");
        }
        for path in ["backup-2023", "/tmp/.tmpY21abc", "/tmp/.tmp2023xQ", "aoc/day17", ""] {
            assert_eq!(year(path), None, "{path}");
        }
    }
}
