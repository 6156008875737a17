//! The search as a state machine.
//!
//! The stages are `async` functions, so that they read as straight-line code while the compiler keeps
//! their state. They wait for only two things, a run and the time, and both come through a
//! [`Mailbox`]. So no executor is needed: [`Search::step`] polls once and looks in the box.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use anyhow::Result;

use super::{Conclusion, Finished, Judge, Offer, conclude};

/// A search that is ready to go on. Dropping it gives up.
pub struct Search {
    stages: Pin<Box<dyn Future<Output = Result<Conclusion>>>>,
    mailbox: Rc<Mailbox>,
}

/// Where a search has stopped.
pub enum Step {
    /// It needs to be told what the program makes of this input.
    Run(Offer, Waiting),
    /// It needs only the time, which the next step gives it.
    Busy(Search),
    /// It is over.
    Done(Box<Conclusion>),
}

/// A search that has offered an input.
pub struct Waiting(Search);

impl Search {
    /// Begins a search, with whatever the judge has been told of the program.
    pub fn new(judge: Judge) -> Self {
        Self { mailbox: Rc::clone(&judge.mailbox), stages: Box::pin(conclude(judge)) }
    }

    /// Works until it needs something. `now` is the time since any fixed moment.
    pub fn step(mut self, now: Duration) -> Result<Step> {
        self.mailbox.now.set(now);
        let progress = self.stages.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        Ok(match (progress, self.mailbox.offer.take()) {
            (Poll::Ready(conclusion), _) => Step::Done(Box::new(conclusion?)),
            (Poll::Pending, Some(offer)) => Step::Run(offer, Waiting(self)),
            (Poll::Pending, None) => Step::Busy(self),
        })
    }
}

impl Waiting {
    /// Says that the program was seen to read the input, if the judge was not told how it does.
    pub fn saw_it_read(&self) {
        self.0.mailbox.was_read.set(true);
    }

    /// Says what came of the offer.
    pub fn tell(self, run: Finished) -> Search {
        self.0.mailbox.reply.set(Some(run));
        self.0
    }
}

/// What passes between the stages and whoever drives them.
#[derive(Default)]
pub struct Mailbox {
    now: Cell<Duration>,
    offer: Cell<Option<Offer>>,
    reply: Cell<Option<Finished>>,
    /// Whether a run has been seen to read its input.
    pub was_read: Cell<bool>,
}

impl Mailbox {
    /// Has the program run.
    pub async fn run(&self, offer: Offer) -> Finished {
        self.offer.set(Some(offer));
        pause().await;
        self.reply.take().expect("only `tell` lets a waiting search go on")
    }

    /// Asks the time.
    pub async fn now(&self) -> Duration {
        pause().await;
        self.now.get()
    }
}

/// Ends this step, and goes on at the next.
async fn pause() {
    let mut polls = [Poll::Pending].into_iter();
    poll_fn(|_| polls.next().unwrap_or(Poll::Ready(()))).await;
}
