// Count a run only from its first number, which has no predecessor in the set.
// Going through the set, and not the list, tries each start once.
use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let mut longest = 0;
        for &start in &present {
            if present.contains(&(start - 1)) {
                continue;
            }
            let mut end = start + 1;
            while present.contains(&end) {
                end += 1;
            }
            longest = longest.max(end - start);
        }
        longest
    }
}
