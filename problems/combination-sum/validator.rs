// The statement promises fewer than 150 combinations.
impl Solution {
    pub fn is_valid(candidates: Vec<i32>, target: i32) -> bool {
        let target = target as usize;
        let mut ways = vec![0u64; target + 1];
        ways[0] = 1;
        for candidate in candidates {
            let candidate = candidate as usize;
            for sum in candidate..=target {
                ways[sum] += ways[sum - candidate];
            }
        }
        ways[target] < 150
    }
}
