//! Reading the circle ahead of the moves, at many places at once.
//!
//! A trail is only a guess. One that is wrong or too short costs time, and cannot change the game.

use std::collections::VecDeque;

use crate::circle::{Circle, Cup};

/// For about this long, cups that are near each other have similar labels. Their entries are then
/// near each other too, and scouts would gain nothing.
pub(crate) const UNAIDED_MOVES_PER_CUP: usize = 5;

/// The current cup becomes a landmark once in this many moves.
const SPACING: usize = 16;

/// How many trails are walked at once.
const SCOUTS: usize = 18;

/// A move passes four cups, so landmarks are 64 cups apart on average. Most gaps are below this.
const TRAIL: usize = 104;

/// A game in progress, with its landmarks in the order in which they will come round.
struct Tour {
    circle: Circle,
    landmarks: VecDeque<Cup>,
    moves_left: usize,
}

/// The circle after this many more moves.
pub(crate) fn play(circle: Circle, moves: usize) -> Circle {
    let mut tour = Tour { circle, landmarks: VecDeque::new(), moves_left: moves };
    let mut trails = [[Cup::ONE; TRAIL]; SCOUTS];
    while tour.moves_left > 0 {
        tour.scout(&mut trails);
        let mut place = 0;
        for trail in &trails {
            place = tour.play_past_landmark(&trail[place + 1..]);
        }
    }
    tour.circle
}

impl Tour {
    /// Walks from the current cup, and from each of the next landmarks.
    fn scout(&self, trails: &mut [[Cup; TRAIL]; SCOUTS]) {
        trails[0][0] = self.circle.current;
        for (trail, &landmark) in trails[1..].iter_mut().zip(&self.landmarks) {
            trail[0] = landmark;
        }
        for step in 1..TRAIL {
            for trail in trails.iter_mut() {
                trail[step] = self.circle.next(trail[step - 1]);
            }
        }
    }

    /// Makes moves until one passes the next landmark, given a guess at the cups after the current
    /// one. Returns the place of the new current cup in that landmark's trail.
    fn play_past_landmark(&mut self, trail: &[Cup]) -> usize {
        let mut guesses = trail.as_chunks().0.iter();
        while self.moves_left > 0 {
            let current = self.circle.current;
            let ahead = match guesses.next() {
                Some(&guess) if self.is_ahead(guess) => guess,
                _ => self.circle.ahead(),
            };
            self.circle.move_with(ahead);
            self.moves_left -= 1;

            let landmark = self.landmarks.front().copied();
            if self.moves_left.is_multiple_of(SPACING) {
                self.landmarks.push_back(current);
            }
            let passed = [current, ahead[0], ahead[1], ahead[2]];
            if let Some(place) = passed.iter().position(|&cup| Some(cup) == landmark) {
                self.landmarks.pop_front();
                return passed.len() - place;
            }
        }
        0
    }

    /// Checks a guess. The addresses of these four loads are all known, so they overlap.
    fn is_ahead(&self, [first, second, third, fourth]: [Cup; 4]) -> bool {
        self.circle.next(self.circle.current) == first
            && self.circle.next(first) == second
            && self.circle.next(second) == third
            && self.circle.next(third) == fourth
    }
}
