//! The names that a list may give a problem or a topic.

use std::collections::{HashMap, HashSet};

use crate::catalogue::names::{up_to_numeral, words};
use crate::catalogue::{Index, Topics};
use crate::model::text::likeness;

/// People leave these out of a title, or add them.
const SMALL_WORDS: &str = "a an and the of in i problem";
/// These stand before or after a title.
const TAGS: &str = "easy medium med hard todo done redo yes no true false x";
/// Besides the words of the pack's own topics.
const TOPIC_WORDS: &str = "array string hash table map graph tree dp dynamic programming matrix math \
    interval trie sorting recursion design bfs dfs";
const LIKE_A_SLIP: f64 = 0.8;

pub enum Name<'a> {
    Problem(&'a str),
    /// With the problem that is also called so, such as Binary Search.
    Topic(Option<&'a str>),
}

pub struct Names<'a> {
    index: &'a Index<'a>,
    ids: HashMap<String, &'a str>,
    topics: HashSet<String>,
    topic_words: HashSet<String>,
}

fn is_among(all: &str, word: &str) -> bool {
    all.split_whitespace().any(|it| it == word)
}

fn telling_words(name: &str) -> Vec<String> {
    let spelt = |word: String| if word == "bst" { words("binary search tree") } else { vec![word] };
    let mut words = Vec::from_iter(words(&name.to_lowercase()).into_iter().flat_map(spelt));
    words.retain(|word| !is_among(SMALL_WORDS, word));
    let start = words.iter().take_while(|word| is_among(TAGS, word)).count();
    let end =
        words.len() - words[start..].iter().rev().take_while(|word| is_among(TAGS, word)).count();
    words[start..end].to_vec()
}

/// The same however a name is typed.
pub fn key(name: &str) -> String {
    telling_words(name).concat()
}

impl<'a> Names<'a> {
    pub fn new(index: &'a Index<'a>, topics: &Topics) -> Self {
        let mut ids = HashMap::new();
        for entry in &index.entries {
            let own = [&entry.id, &entry.title].into_iter().chain(&entry.slug);
            let names = own.map(String::as_str).chain(entry.other_slugs.split_whitespace());
            let numbered = entry.leetcode.map(|number| key(&format!("{} {number}", entry.title)));
            // As a file is named: `ValidateBinarySearchTree`.
            let joined = entry.id.replace('-', "");
            for key in
                names.chain([&*joined]).map(key).chain(up_to_numeral(&entry.id)).chain(numbered)
            {
                ids.entry(key).or_insert(&*entry.id);
            }
        }
        ids.remove("");
        let titles = Vec::from_iter(topics.0.iter().map(|topic| &*topic.title));
        let topic_words =
            titles.iter().chain([&TOPIC_WORDS]).flat_map(|it| telling_words(it)).collect();
        Self { index, ids, topics: titles.into_iter().map(key).collect(), topic_words }
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(&key(name)) || self.topics.contains(&key(name))
    }

    pub fn named(&self, name: &str) -> Option<Name<'a>> {
        let words = telling_words(name);
        let (key, is_topical) = (words.concat(), |word: &String| self.topic_words.contains(word));
        match self.ids.get(&key).copied() {
            id if self.topics.contains(&key) => Some(Name::Topic(id)),
            Some(id) => Some(Name::Problem(id)),
            None => {
                let is_topic = words.iter().all(is_topical)
                    && words.iter().any(|word| word.len() > 1 && !word.starts_with("ii"));
                is_topic.then_some(Name::Topic(None))
            }
        }
    }

    /// The website has renamed some: `coin-change-2`.
    pub fn addressed(&self, slug: &str) -> Option<&'a str> {
        self.index.find(slug).map(|entry| &*entry.id).or_else(|| self.ids.get(&key(slug)).copied())
    }

    pub fn numbered(&self, number: u32) -> Option<&'a str> {
        self.index.find(&number.to_string()).map(|entry| &*entry.id)
    }

    /// Whether `text` is that problem's title with a slip, or a part of it.
    pub fn is_like(&self, text: &str, id: &str) -> bool {
        let (typed, own) = (telling_words(text), telling_words(id));
        let is_sequel = typed.last().is_some_and(|it| it.trim_matches(['i', 'v']).is_empty())
            && typed.last() != own.last();
        let is_part = typed.iter().all(|word| own.iter().any(|it| it.starts_with(word)));
        !typed.is_empty()
            && !is_sequel
            && (is_part || likeness(&typed.concat(), &own.concat()) >= LIKE_A_SLIP)
    }

    /// The only problem that `text` is like.
    pub fn nearest(&self, text: &str) -> Option<&'a str> {
        let mut alike = self.index.entries.iter().filter(|entry| self.is_like(text, &entry.id));
        let first = alike.next()?;
        // Its second part is like it too.
        alike.all(|other| other.id.starts_with(&first.id)).then_some(&first.id)
    }
}
