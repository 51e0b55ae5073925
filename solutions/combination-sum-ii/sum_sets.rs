// sets[s] holds the combinations that add up to s. With the values sorted,
// equal combinations are equal lists, so a set drops the repeats.
use std::collections::HashSet;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let target = target as usize;
        let mut sets: Vec<HashSet<Vec<i32>>> = vec![HashSet::new(); target + 1];
        sets[0].insert(Vec::new());
        for value in candidates {
            // Going down keeps this entry from being used twice.
            for sum in (value as usize..=target).rev() {
                let longer: Vec<_> = sets[sum - value as usize]
                    .iter()
                    .map(|picks| [picks.as_slice(), &[value]].concat())
                    .collect();
                sets[sum].extend(longer);
            }
        }
        sets.swap_remove(target).into_iter().collect()
    }
}
