//! A wrong answer as items that can be looked for in a trace.

use std::collections::BTreeMap;

use crate::model::Value;
use crate::runner::{CaseResult, Detail};

/// Each takes a pass over the trace.
const MAX_SOUGHT: usize = 24;

/// How many there are of each item, by its key.
pub type Counts = BTreeMap<Value, usize>;

pub struct Answer<'a> {
    pub counts: Counts,
    wanted: Counts,
    actual: &'a Value,
    is_order_free: bool,
    /// The judge has sorted each item, so the code may hold it in another order.
    has_sorted_items: bool,
}

/// The `copy`th of an item, from 1.
pub struct Surplus<'a> {
    pub item: &'a Value,
    pub key: Value,
    pub copy: usize,
    pub is_duplicate: bool,
}

impl<'a> Answer<'a> {
    pub fn of(case: &CaseResult, expected: &Value, actual: &'a Value) -> Self {
        let is_order_free = matches!(case.detail, Some(Detail::Items { .. }));
        let is_sorted = |item: &Value| item.as_list().is_some_and(<[_]>::is_sorted);
        let has_sorted_items =
            is_order_free && [expected, actual].iter().all(|it| it.items().iter().all(is_sorted));
        let (counts, wanted) = (Counts::new(), Counts::new());
        let empty = Self { counts, wanted, actual, is_order_free, has_sorted_items };
        Self { counts: empty.count(actual), wanted: empty.count(expected), ..empty }
    }

    pub fn key(&self, item: &Value) -> Value {
        match item.as_list() {
            Some(parts) if self.has_sorted_items => {
                let mut parts = parts.to_vec();
                parts.sort();
                joined(&Value::List(parts))
            }
            _ => joined(item),
        }
    }

    fn count(&self, list: &Value) -> Counts {
        let mut counts = Counts::new();
        list.items().iter().for_each(|item| *counts.entry(self.key(item)).or_default() += 1);
        counts
    }

    /// Whether `list` has the answer's items, in any order.
    pub fn is(&self, list: &Value) -> bool {
        list.items().len() == self.actual.items().len() && self.count(list) == self.counts
    }

    /// Whether `whole` has all of `part`'s items, each as often.
    pub fn includes(&self, whole: &Value, part: &Value) -> bool {
        let counts = self.count(whole);
        self.count(part).iter().all(|(key, count)| counts.get(key) >= Some(count))
    }

    pub fn has_all_of(&self, part: &Value) -> bool {
        self.includes(self.actual, part)
    }

    pub fn lacks(&self, item: &Value) -> bool {
        let key = self.key(item);
        self.wanted.get(&key) > self.counts.get(&key)
    }

    pub fn has_copy(&self, list: &Value, surplus: &Surplus) -> bool {
        list.items().iter().filter(|item| self.key(item) == surplus.key).count() >= surplus.copy
    }

    /// The first few items that should not be there.
    pub fn surplus(&self) -> Vec<Surplus<'a>> {
        let mut seen = Counts::new();
        let surplus = |item: &'a Value| {
            let key = self.key(item);
            let copy = *seen.entry(key.clone()).and_modify(|it| *it += 1).or_insert(1);
            let allowed = self.wanted.get(&key).copied().unwrap_or(0);
            let double = item.find_in_leaves(&|it| matches!(it, Value::Double(_)).then_some(()));
            // Where order matters, any copy may be the wrong one. A double may be near enough.
            let is_sure = (allowed == 0 || self.is_order_free) && double.is_none();
            let is_duplicate = allowed > 0;
            (is_sure && copy > allowed).then_some(Surplus { item, key, copy, is_duplicate })
        };
        self.actual.items().iter().filter_map(surplus).take(MAX_SOUGHT).collect()
    }
}

/// A list of letters stands for the word that it is joined into.
fn joined(value: &Value) -> Value {
    let is_letter = |item: &Value| item.as_text().is_some() && item.length() == Some(1);
    match value.items() {
        [] => value.clone(),
        items if items.iter().all(is_letter) => Value::from_pieces(items.to_vec(), true),
        items => Value::List(items.iter().map(joined).collect()),
    }
}
