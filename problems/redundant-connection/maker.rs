impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut edges: Vec<_> = (1..size).map(|node| [node, node + 1]).collect();
        match kind.as_str() {
            "ring" => edges.push([1, size]),
            // A triangle is closed half way along a path.
            "tail" => edges.insert(size as usize / 2, [size / 2 - 2, size / 2]),
            _ => return String::new(),
        }
        format!("edges = {edges:?}")
    }
}
