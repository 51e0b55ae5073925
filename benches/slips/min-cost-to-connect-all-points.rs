impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let n = points.len();
        let mut dist = vec![i32::MAX; n];
        let mut in_tree = vec![false; n];
        dist[0] = 0;
        let mut total = 0;

        for _ in 0..n {
            let u = (0..n)
                .filter(|&i| !in_tree[i])
                .min_by_key(|&i| dist[i])
                .unwrap();
            in_tree[u] = true;
            total += dist[u];

            for v in 0..n {
                if in_tree[v] {
                    continue;
                }
                let w = (points[u][0] - points[v][0]).abs() + (points[u][1] - points[v][1]).abs();
                dist[v] = dist[v].min(dist[u] + w);
            }
        }
        total
    }
}
