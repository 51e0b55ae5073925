//! Finds a problem by any of its names, without reading them all.

use anyhow::{Result, bail};

use super::entry::Entry;
use super::{Pack, names};
use crate::model::text::{closest, one_line};
use crate::problem::Problem;

/// Made by `build.rs`, since parsing every manifest would slow each `check`.
static BUILT_IN: &[Entry<&str>] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

pub const HOW_TO_PASTE: &str = "paste its statement and examples into a comment above your \
    solution; `kata check FILE` then judges it, and `kata add FILE` keeps it";

pub struct Index<'a> {
    pub(super) pack: &'a Pack,
    pub(super) entries: Vec<Entry>,
    /// The ids of the problems that cannot be read.
    pub(super) broken: Vec<String>,
}

impl<'a> Index<'a> {
    pub fn of(pack: &'a Pack) -> Self {
        let mut index = match pack {
            Pack::BuiltIn => Self::read(pack, Vec::new()),
            Pack::Layered(root) => Self::read(pack, Pack::Folder(root.clone()).ids()),
            Pack::Folder(_) | Pack::InMemory(_) => return Self::read(pack, pack.ids()),
        };
        // First, so that a personal problem never takes a built-in one's number.
        let built_in = BUILT_IN.iter().filter(|entry| !pack.is_personal(entry.id));
        index.entries.splice(..0, built_in.map(Entry::from));
        index
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Fails with the fault of the first problem that cannot be read.
    pub fn require_whole(&self) -> Result<()> {
        self.broken.iter().try_for_each(|id| self.pack.read_problem(id).map(drop))
    }

    fn read(pack: &'a Pack, ids: Vec<String>) -> Self {
        let (mut entries, mut broken) = (Vec::new(), Vec::new());
        for id in ids {
            match pack.read_problem(&id) {
                Ok(problem) => entries.push(Entry::from(&problem)),
                Err(_) => broken.push(id),
            }
        }
        Self { pack, entries, broken }
    }

    /// The problem with this id, number, slug or address.
    pub(super) fn find(&self, name: &str) -> Option<&Entry> {
        let slug = names::slug(name);
        let number = slug.parse::<u32>().ok();
        let by = |is_it: &dyn Fn(&Entry) -> bool| self.entries.iter().find(|entry| is_it(entry));
        by(&|entry| entry.id == name)
            .or_else(|| by(&|entry| entry.slug.as_ref().unwrap_or(&entry.id) == &slug))
            .or_else(|| {
                by(&|entry| entry.id == slug || number.is_some() && entry.leetcode == number)
            })
            .or_else(|| by(&|entry| entry.other_slugs.split_whitespace().any(|it| it == slug)))
    }

    pub(super) fn id_of(&self, name: &str) -> Result<String> {
        let slug = names::slug(name);
        let broken = || self.broken.iter().find(|id| **id == slug);
        if let Some(id) = self.find(name).map(|entry| &entry.id).or_else(broken) {
            return Ok(id.clone());
        }
        let ids = self.entries.iter().map(|entry| &entry.id).chain(&self.broken);
        let is_the_websites = slug.parse::<u32>().is_ok() || names::is_address(name);
        let fix = match closest(&slug, ids.map(String::as_str)) {
            _ if is_the_websites => format!("to practise it, {HOW_TO_PASTE}"),
            Some(near) => format!("did you mean `{}`?", one_line(near)),
            None => format!("`kata list` shows them all. For another, {HOW_TO_PASTE}"),
        };
        bail!("there is no problem `{}`; {fix}", one_line(name));
    }
}

impl Pack {
    /// The id of the problem that `name` stands for: its id, number, slug or address.
    pub fn id_of(&self, name: &str) -> Result<String> {
        match self.ids().iter().any(|id| id == name) {
            true => Ok(name.to_owned()),
            false => Index::of(self).id_of(name),
        }
    }

    pub fn problem(&self, name: &str) -> Result<Problem> {
        self.read_problem(&self.id_of(name)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_index_says_what_the_manifests_say() {
        assert_eq!(
            Index::of(&Pack::BuiltIn).entries,
            Index::read(&Pack::BuiltIn, Pack::BuiltIn.ids()).entries
        );
    }
}
