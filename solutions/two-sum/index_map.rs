// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.
use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (index, value) in (0..).zip(nums) {
            if let Some(&earlier) = index_of.get(&(target - value)) {
                return vec![earlier, index];
            }
            index_of.insert(value, index);
        }
        Vec::new()
    }
}
