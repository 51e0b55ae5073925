impl Solution {
    pub fn is_valid(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        let counts: Vec<usize> = nums.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
        counts.iter().all(|&count| count <= 2) && nums.len() == 2 * counts.len() - 1
    }
}
