// If the two ends add up to too little, the left one is too small for any
// partner. If to too much, the right one is too large for any.
impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        while left < right {
            let sum = numbers[left] + numbers[right];
            if sum == target {
                return vec![left as i32 + 1, right as i32 + 1];
            }
            if sum < target {
                left += 1;
            } else {
                right -= 1;
            }
        }
        Vec::new()
    }
}
