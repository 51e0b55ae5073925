// Grow one tree by its cheapest link to a point outside. Only the newest point
// can make a link cheaper than those already known.
impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        // Each point outside the tree, after the cost of its cheapest link.
        let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point)).collect();
        outside[0].0 = 0; // the first point is free

        let mut total = 0;
        while let Some(at) = (0..outside.len()).min_by_key(|&at| outside[at].0) {
            let (paid, newest) = outside.swap_remove(at);
            total += paid;
            for (cost, point) in &mut outside {
                let (dx, dy) = (point[0] - newest[0], point[1] - newest[1]);
                *cost = (*cost).min(dx.abs() + dy.abs());
            }
        }
        total
    }
}
