// The smallest always lies from `low` to `high`. A middle that is above the
// right end comes before the drop, and any other comes after it.
impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] > nums[high] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        nums[low]
    }
}
