impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "ring" {
            return String::new();
        }
        // It has as many edges as a tree, and leaves out the last node.
        let edges: Vec<_> = (0..size - 1).map(|node| [node, (node + 1) % (size - 1)]).collect();
        format!("n = {size}, edges = {edges:?}")
    }
}
