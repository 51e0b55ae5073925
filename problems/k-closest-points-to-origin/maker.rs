// No two points are equally far away, so the answer is unique for any k.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let k = match kind.as_str() {
            "half are wanted" => size / 2,
            "ten are wanted" => 10,
            _ => return String::new(),
        };
        let mut random = Random::new(1);
        let (mut points, mut distances) = (Vec::new(), std::collections::HashSet::new());
        while points.len() < size as usize {
            let (x, y) = (random.int(-10_000..=10_000), random.int(-10_000..=10_000));
            if distances.insert(x * x + y * y) {
                points.push([x, y]);
            }
        }
        format!("points = {points:?}, k = {k}")
    }
}
