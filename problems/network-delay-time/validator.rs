impl Solution {
    pub fn is_valid(times: Vec<Vec<i32>>, n: i32, _k: i32) -> bool {
        let mut seen = std::collections::HashSet::new();
        times.iter().all(|link| {
            let (from, to) = (link[0], link[1]);
            from != to && from.min(to) >= 1 && from.max(to) <= n && seen.insert((from, to))
        })
    }
}
