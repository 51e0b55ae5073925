// A combination is a choice of how many copies of each value to take. Making
// that choice directly leaves no way to build the same one twice.
use std::collections::BTreeMap;

impl Solution {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut counts = BTreeMap::new();
        for value in candidates {
            *counts.entry(value).or_insert(0) += 1;
        }
        let stock: Vec<_> = counts.into_iter().collect();
        let mut found = Vec::new();
        take(&stock, target, &mut Vec::new(), &mut found);
        found
    }
}

fn take(stock: &[(i32, i32)], left: i32, picks: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(picks.clone());
        return;
    }
    let Some((&(value, count), rest)) = stock.split_first() else {
        return;
    };
    if value > left {
        return; // the rest are bigger still
    }
    take(rest, left, picks, found);
    let before = picks.len();
    for copies in 1..=count.min(left / value) {
        picks.push(value);
        take(rest, left - copies * value, picks, found);
    }
    picks.truncate(before);
}
