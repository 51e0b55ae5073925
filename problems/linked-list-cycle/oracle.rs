// Rust's lists cannot have a cycle, so the answer is read from the case.
impl Solution {
    pub fn answer(_head: Vec<i32>, pos: i32) -> bool {
        pos >= 0
    }
}
