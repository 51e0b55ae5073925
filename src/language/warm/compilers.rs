//! The owner of resident compilers.

use std::sync::{Arc, Mutex, PoisonError};

use super::pool::Pool;
use super::resident::Post;
use crate::process::Cancel;

/// Dropping it ends them, and waits until they are gone.
pub struct Compilers {
    cancel: Cancel,
    pools: Mutex<Vec<Arc<Pool>>>,
}

impl Compilers {
    /// None runs until a build wants it. They also end when `owner` is cancelled.
    pub fn new(owner: &Cancel) -> Arc<Self> {
        Arc::new(Self { cancel: owner.for_a_run(), pools: Mutex::default() })
    }

    /// Those that fill `post`. The first is started in the background, unless it runs already.
    pub(in crate::language) fn pool(&self, post: Post) -> Arc<Pool> {
        let mut pools = self.pools.lock().unwrap_or_else(PoisonError::into_inner);
        let at = pools.iter().position(|pool| pool.post == post).unwrap_or_else(|| {
            pools.push(Pool::new(post, self.cancel.clone()));
            pools.len() - 1
        });
        pools[at].open();
        Arc::clone(&pools[at])
    }
}

impl Drop for Compilers {
    fn drop(&mut self) {
        self.cancel.cancel();
        let pools = self.pools.get_mut().unwrap_or_else(PoisonError::into_inner);
        pools.iter().for_each(|pool| pool.close());
    }
}
