// The drop is in one half at most, so the other is in order. The ends of that
// half show whether the target can be in it.
impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // `high` is one past the range, so that it never goes below zero.
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] == target {
                return middle as i32;
            }
            let is_left_in_order = nums[low] <= nums[middle];
            let go_left = if is_left_in_order {
                (nums[low]..nums[middle]).contains(&target)
            } else {
                !(nums[middle]..=nums[high - 1]).contains(&target)
            };
            if go_left {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        -1
    }
}
