impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        let mut counts = vec![0; nums.len()];
        for number in nums {
            let Some(count) = counts.get_mut(number as usize) else { return false };
            *count += 1;
        }
        counts.iter().filter(|&&count| count > 1).count() == 1
    }
}
