// If the numbers with a plus add up to p, the result is p - (total - p). So
// count the subsets whose sum is (total + target) / 2. Going down through the
// sums uses each number at most once.
impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 != 0 {
            return 0;
        }
        let goal = (total + target) as usize / 2;
        let mut ways = vec![0; goal + 1];
        ways[0] = 1;
        for number in nums {
            for part in (number as usize..=goal).rev() {
                ways[part] += ways[part - number as usize];
            }
        }
        ways[goal]
    }
}
