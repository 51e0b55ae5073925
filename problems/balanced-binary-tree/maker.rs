use std::collections::VecDeque;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "sparsest" {
            return String::new();
        }
        // Each right side is one lower than its left, so no balanced tree of this height is smaller.
        let (mut heights, mut nodes) = (VecDeque::from([size]), Vec::new());
        while let Some(height) = heights.pop_front() {
            nodes.push(if height > 0 { "1" } else { "null" });
            if height > 0 {
                heights.extend([height - 1, height - 2]);
            }
        }
        format!("root = [{}]", nodes.join(","))
    }
}
