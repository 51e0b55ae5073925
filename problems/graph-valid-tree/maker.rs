impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let last = size - 1;
        let edges: Vec<_> = match kind.as_str() {
            // It has as many edges as a tree, and leaves out the last node.
            "ring" => (0..last).map(|node| [node, (node + 1) % last]).collect(),
            // The hubs are the lowest node and the highest, and the last edge joins them.
            "two stars" => {
                let low = (1..size / 2).map(|leaf| [0, leaf]);
                let high = (size / 2..last).rev().map(|leaf| [leaf, last]);
                low.chain(high).chain([[0, last]]).collect()
            }
            _ => return String::new(),
        };
        format!("n = {size}, edges = {edges:?}")
    }
}
