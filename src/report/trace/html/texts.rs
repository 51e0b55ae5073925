//! The JSON texts of a page's pictures. Each is kept once, and where it can be, as a patch on another.

use std::collections::HashMap;

use serde_json::{Value as Json, json};

/// A seek applies at most this many patches for one text.
const MAX_PATCHES: usize = 200;
/// About what a patch's three numbers take.
const PATCH_COST: usize = 12;

#[derive(Default)]
pub struct Texts {
    /// A text; or how far back another is, how much of its start and its end stay, and what goes between.
    pub entries: Vec<Json>,
    known: HashMap<String, usize>,
    /// The latest of each series: its place, its text, and how many patches lead to it.
    latest: HashMap<String, (usize, String, usize)>,
}

impl Texts {
    /// Gives its place in `entries`. The texts of one `series` are likely to be alike.
    pub fn add(&mut self, series: &str, text: String) -> usize {
        if let Some(&place) = self.known.get(&text) {
            return place;
        }
        let place = self.entries.len();
        let earlier = self.latest.get(series).filter(|(.., patches)| *patches < MAX_PATCHES);
        let patched = earlier
            .and_then(|(at, old, patches)| Some((patch(place - at, old, &text)?, patches + 1)));
        let (entry, patches) = patched.unwrap_or_else(|| (json!(text), 0));
        self.entries.push(entry);
        self.latest.insert(series.to_owned(), (place, text.clone(), patches));
        self.known.insert(text, place);
        place
    }
}

/// Lengths are as JavaScript counts them.
fn patch(back: usize, old: &str, new: &str) -> Option<Json> {
    let same = |pairs: &mut dyn Iterator<Item = (char, char)>| {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum::<usize>()
    };
    let start = same(&mut old.chars().zip(new.chars()));
    let end = new.len() - same(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    let [head, tail] = [&new[..start], &new[end..]].map(|it| it.encode_utf16().count());
    (head + tail > PATCH_COST).then(|| json!([back, head, tail, new[start..end]]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn patches_give_back_every_text(added in prop::collection::vec(("[ab]", "😀{8}[é😀😁x]{0,4}y{0,9}"), 0..40)) {
            let (mut texts, mut read) = (Texts::default(), Vec::<Vec<u16>>::new());
            let places = Vec::from_iter(added.iter().map(|(series, text)| texts.add(series, text.clone())));
            for entry in &texts.entries {
                let units = |text: &Json| Vec::from_iter(text.as_str().unwrap().encode_utf16());
                read.push(if entry.is_string() { units(entry) } else {
                    let [back, head, tail] = [0, 1, 2].map(|at| entry[at].as_u64().unwrap() as usize);
                    let old = &read[read.len() - back];
                    [&old[..head], &units(&entry[3]), &old[old.len() - tail..]].concat()
                });
            }
            for (place, (_, text)) in places.iter().zip(&added) {
                prop_assert_eq!(&String::from_utf16(&read[*place]).unwrap(), text);
            }
        }
    }
}
