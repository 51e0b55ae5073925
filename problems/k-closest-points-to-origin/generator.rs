// Small coordinates give ties and near misses. k is drawn from the places where there is no tie.
// Two far points may have squared distances that differ by 1, which a rounded root cannot tell.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=14, size.max(15)));
        let reach = random.pick(&[2, 5, 5, 12, 10_000]);
        let mut coordinate = || match reach {
            10_000 => random.edgy(-reach..=reach),
            _ => random.long(-reach..=reach),
        };
        let mut points: Vec<_> = (0..count).map(|_| [coordinate(), coordinate()]).collect();
        if count > 1 && random.one_in(10) {
            // (2a + 1)² + (a - 1)² is (2a)² + (a + 1)² + 1.
            let a = random.long(3000..=4999);
            points[..2].copy_from_slice(&[[2 * a + 1, a - 1], [2 * a, a + 1]]);
            random.shuffle(&mut points);
        }

        let mut distances: Vec<_> = points.iter().map(|[x, y]| x * x + y * y).collect();
        distances.sort_unstable();
        let cuts: Vec<_> =
            (1..=count).filter(|&k| k == count || distances[k - 1] < distances[k]).collect();
        format!("points = {points:?}, k = {}", random.pick(&cuts))
    }
}
