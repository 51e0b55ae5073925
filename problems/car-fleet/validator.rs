impl Solution {
    pub fn is_valid(target: i32, position: Vec<i32>, speed: Vec<i32>) -> bool {
        position.len() == speed.len() && position.iter().all(|&start| start < target)
    }
}
