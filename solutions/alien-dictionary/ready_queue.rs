// Neighbouring words give one rule, at their first difference. Then write the
// letters that no rule holds back. Those on a cycle are never written.
use std::collections::{BTreeMap, BTreeSet, VecDeque};

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut waits_for = BTreeMap::new();
        for word in &words {
            waits_for.extend(word.chars().map(|letter| (letter, 0)));
        }
        let mut later: BTreeMap<char, BTreeSet<char>> = BTreeMap::new();
        for pair in words.windows(2) {
            let mut columns = pair[0].chars().zip(pair[1].chars());
            if let Some((early, late)) = columns.find(|(a, b)| a != b) {
                if later.entry(early).or_default().insert(late) {
                    *waits_for.entry(late).or_default() += 1;
                }
            } else if pair[0].len() > pair[1].len() {
                return String::new(); // a word stands before its own prefix
            }
        }

        let mut ready: VecDeque<char> = waits_for.keys().copied().collect();
        ready.retain(|letter| waits_for[letter] == 0);
        let mut order = String::new();
        while let Some(written) = ready.pop_front() {
            order.push(written);
            for letter in later.remove(&written).unwrap_or_default() {
                waits_for.entry(letter).and_modify(|count| *count -= 1);
                if waits_for[&letter] == 0 {
                    ready.push_back(letter);
                }
            }
        }
        if order.len() < waits_for.len() {
            order.clear();
        }
        order
    }
}
