//! The latest traces, walkthroughs and comparisons, each a page of its own for a frame.

use std::collections::VecDeque;

use anyhow::Result;
use axum::body::Bytes;

use super::guard::random_name;

/// The page shows one of each kind, and there may be a second tab.
const KEPT: usize = 6;

#[derive(Default)]
pub struct Reports(VecDeque<(String, Bytes)>);

impl Reports {
    /// Gives its address. A sandboxed frame has neither the secret nor the cookie, so that is random.
    pub fn add(&mut self, html: String) -> Result<String> {
        let name = random_name()?;
        self.0.push_front((name.clone(), html.into()));
        self.0.truncate(KEPT);
        Ok(format!("/reports/{name}"))
    }

    pub fn get(&self, name: &str) -> Option<Bytes> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, html)| html.clone())
    }
}
