// The bars rise evenly to the greatest height, and fall again.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "hill" {
            return String::new();
        }
        let heights: Vec<i32> = (0..size).map(|at| at.min(size - at) * 20_000 / size).collect();
        format!("heights = {heights:?}")
    }
}
