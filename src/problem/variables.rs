//! The names that a problem's bounds are written in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// By a key such as `n`, or `n or V` for one that people know by two names.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Variables(BTreeMap<String, String>);

impl Default for Variables {
    fn default() -> Self {
        Self([("n".into(), "the size of the input".into())].into())
    }
}

impl Variables {
    /// Each name, with the first name of its variable.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.keys().flat_map(|key| key.split(" or ").map(|name| (name, first_name(key))))
    }

    /// The one that a ladder climbs unless it names another.
    pub fn main(&self) -> &str {
        let main = self.names().find(|(_, first)| *first == "n").or(self.names().next());
        main.map_or("n", |(_, first)| first)
    }

    pub fn meaning(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| first_name(key) == name).map_or("", |(_, meaning)| meaning)
    }

    /// "n is the length of the word; m is the number of cells."
    pub fn explained(&self) -> String {
        let mut all = Vec::from_iter(&self.0);
        all.sort_by_key(|(key, _)| first_name(key) != self.main());
        Vec::from_iter(all.iter().map(|(key, meaning)| format!("{key} is {meaning}"))).join("; ")
            + "."
    }

    pub(super) fn fault(&self) -> Option<String> {
        let is_word =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic());
        match self.names().find(|(name, _)| !is_word(name)) {
            Some((name, _)) => {
                Some(format!("`{}` is no name; use letters only", name.escape_debug()))
            }
            None => self.0.is_empty().then(|| "name one, or leave the key out".into()),
        }
    }
}

fn first_name(key: &str) -> &str {
    key.split(" or ").next().unwrap_or(key)
}
