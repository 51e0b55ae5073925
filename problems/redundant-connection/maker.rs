impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut edges: Vec<_> = (1..size).map(|node| [node, node + 1]).collect();
        match kind.as_str() {
            "ring" => edges.push([1, size]),
            // A triangle is closed half way along a path.
            "tail" => edges.insert(size as usize / 2, [size / 2 - 2, size / 2]),
            // The hubs are the lowest node and the highest, so either end of an edge may be one.
            "two stars" => {
                edges = (2..size / 2).map(|leaf| [1, leaf]).collect();
                edges.extend((size / 2..size).rev().map(|leaf| [leaf, size]));
                edges.extend([[1, size], [2, size - 1]]);
            }
            _ => return String::new(),
        }
        format!("edges = {edges:?}")
    }
}
