//! Storing the goal of each pack's plan.

use std::path::Path;

use anyhow::Result;

use super::{Goal, History};
use crate::model::files::shown;

/// The key of the main plan. A history may hold another pack's plan there, from when it had only one.
const MAIN: &str = "plan";

fn key(pack: Option<&Path>) -> String {
    pack.map_or(MAIN.into(), |folder| format!("{MAIN} {}", shown(folder)))
}

impl History {
    /// `pack` is the folder that `--pack` named.
    pub fn goal(&self, pack: Option<&Path>) -> Result<Option<Goal>> {
        let stored: [Option<Goal>; 2] = [self.setting(MAIN)?, self.setting(&key(pack))?];
        Ok(stored.into_iter().flatten().find(|goal| goal.pack.as_deref() == pack))
    }

    /// `None` forgets it. The plans of other packs stay.
    pub fn set_goal(&self, pack: Option<&Path>, goal: Option<&Goal>) -> Result<()> {
        if let Some(other) = self.setting::<Goal>(MAIN)?.filter(|goal| goal.pack.is_some()) {
            self.set(&key(other.pack.as_deref()), Some(&other))?;
            self.set(MAIN, None::<&Goal>)?;
        }
        self.set(&key(pack), goal)
    }
}
