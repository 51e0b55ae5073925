// Start sorted, and step to the next larger order until there is none. Each
// order is strictly larger than the one before, so none can come twice.
impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = vec![nums.clone()];
        // Past the last rise the list only falls, so that tail cannot grow.
        while let Some(at) = nums.windows(2).rposition(|w| w[0] < w[1]) {
            let larger = nums[at + 1..].partition_point(|&num| num > nums[at]);
            nums.swap(at, at + larger); // the least of the larger numbers
            nums[at + 1..].reverse();
            found.push(nums.clone());
        }
        found
    }
}
