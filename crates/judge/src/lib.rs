//! What can be said about an input or an answer.
//!
//! Nothing here uses a file, a process, a clock or a terminal, so it runs in a browser too.
//!
//! | To | Use |
//! | --- | --- |
//! | Turn bytes into text | [`decode`] |
//! | Read and solve an input | [`Input`], with the [`Constants`] that go with it |
//! | Say what is wrong with a file | [`Refusal::diagnose`] and [`Accident`] |
//! | Judge an answer | [`Guess`] |
//! | Find the answers in a program's output | [`Reader`] |
//! | Find a small input on which a program is wrong | [`crosscheck`] |
//! | Do the same for a method that only a person can run | [`by_hand`] |
//! | Show a working that spoils no answer | [`stand_in`] |

mod abridge;
mod accident;
pub mod by_hand;
mod case;
mod constants;
pub mod crosscheck;
mod decode;
mod diagnosis;
mod guard;
mod guess;
mod input;
mod output;
mod slips;
pub mod stand_in;

pub use crate::abridge::abridge;
pub use crate::accident::Accident;
pub use crate::case::{Case, Origin, Secrets, as_served};
pub use crate::constants::Constants;
pub use crate::decode::decode;
pub use crate::diagnosis::{Diagnosis, Place, Refusal, alphabet};
pub use crate::guard::{Panic, guard};
pub use crate::guess::{Guess, Verdict};
pub use crate::input::{Input, Outcome};
pub use crate::output::{Answers, Blind, Evident, Got, Output, Reader, other_part, pattern};
pub use crate::slips::PASTE_LIMITS;
