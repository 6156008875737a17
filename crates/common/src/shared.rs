//! Work that both parts need.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};

/// A result that is worked out when it is first wanted, and kept. A failure is kept too, so that
/// the second part does not spend as long again on being refused. Work that cannot fail goes to
/// [`get_or_init`](Self::get_or_init).
///
/// ```
/// use common::prelude::*;
///
/// let route = Shared::<u32>::default();
/// assert!(route.get(|| bail!("there is no way out")).is_err());
/// assert_eq!(route.get(|| Ok(7)).unwrap_err().to_string(), "there is no way out");
///
/// let length = Shared::default();
/// assert_eq!(length.get_or_init(|| 7), &7);
/// assert_eq!(length.get_or_init(|| 8), &7);
/// ```
#[derive(Clone, Debug)]
pub struct Shared<T> {
    value: OnceLock<T>,
    /// Set once `get` has done its work: why that failed, or empty.
    failure: OnceLock<String>,
}

impl<T> Default for Shared<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), failure: OnceLock::new() }
    }
}

impl<T> Shared<T> {
    /// The result of `work`, which runs only the first time.
    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        let failure = self.failure.get_or_init(|| match work() {
            Ok(value) => {
                self.value.get_or_init(|| value);
                String::new()
            }
            Err(error) => format!("{error:#}"),
        });
        self.value.get().ok_or_else(|| anyhow!("{failure}"))
    }

    /// Like [`get`](Self::get), for work that cannot fail.
    pub fn get_or_init(&self, work: impl FnOnce() -> T) -> &T {
        self.value.get_or_init(work)
    }
}
