impl Solution {
    pub fn is_valid(points: Vec<Vec<i32>>, k: i32) -> bool {
        let mut distances: Vec<_> = points.iter().map(|it| it[0] * it[0] + it[1] * it[1]).collect();
        distances.sort_unstable();
        let k = k as usize;
        k == points.len() || k < points.len() && distances[k - 1] < distances[k]
    }
}
