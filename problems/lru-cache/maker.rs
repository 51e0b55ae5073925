// The cache is filled, and then its newer half is used at random. One later call in 40 evicts:
// enough for a search of all the keys to show, but not the gaps that an ordered map steps over.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "full cache" {
            return String::new();
        }
        let (mut random, capacity) = (Random::new(1), size * 29 / 100);
        let (mut calls, mut arguments) = (vec!["LRUCache"], vec![vec![capacity]]);
        let mut keys = 0;
        for at in 0..size {
            let is_new = at < capacity || at % 40 == 0;
            let key = if is_new { keys } else { random.int(capacity / 2..=keys - 1) };
            keys += i32::from(is_new);
            let is_put = is_new || at % 2 == 0;
            calls.push(if is_put { "put" } else { "get" });
            arguments.push(if is_put { vec![key, at] } else { vec![key] });
        }
        format!("{calls:?} {arguments:?}")
    }
}
