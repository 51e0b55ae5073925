// One group must make half of the total, so track the sums that can be made.
// They are updated from high to low, so that no number is used twice.
impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        if total % 2 == 1 {
            return false;
        }
        let half = total as usize / 2;
        let mut can_make = vec![false; half + 1];
        can_make[0] = true;
        for num in nums.into_iter().map(|num| num as usize) {
            for target in (num..=half).rev() {
                can_make[target] |= can_make[target - num];
            }
        }
        can_make[half]
    }
}
