impl Solution {
    pub fn is_valid(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut seen = std::collections::HashSet::new();
        edges.iter().all(|edge| {
            let (low, high) = (edge[0].min(edge[1]), edge[0].max(edge[1]));
            low < high && high < n && seen.insert((low, high))
        })
    }
}
