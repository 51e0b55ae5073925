impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "two stars" {
            return String::new();
        }
        // The hubs are the lowest node and the highest, and the last edge joins them.
        let last = size - 1;
        let mut edges: Vec<_> = (1..size / 2).map(|leaf| [0, leaf]).collect();
        edges.extend((size / 2..last).rev().map(|leaf| [leaf, last]));
        edges.push([0, last]);
        format!("n = {size}, edges = {edges:?}")
    }
}
