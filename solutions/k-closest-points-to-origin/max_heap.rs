// The heap holds the k closest points so far. The farthest of them is on top,
// ready to be dropped. Squared distances compare as the distances do.
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut closest = BinaryHeap::new();
        for point in points {
            let (x, y) = (point[0], point[1]);
            closest.push((x * x + y * y, point));
            if closest.len() > k as usize {
                closest.pop();
            }
        }
        closest.into_iter().map(|(_, point)| point).collect()
    }
}
