// Small coordinates give ties and near misses. k is drawn from the places where there is no tie.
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
        let points: Vec<_> = (0..count).map(|_| [coordinate(), coordinate()]).collect();

        let mut distances: Vec<_> = points.iter().map(|[x, y]| x * x + y * y).collect();
        distances.sort_unstable();
        let cuts: Vec<_> =
            (1..=count).filter(|&k| k == count || distances[k - 1] < distances[k]).collect();
        format!("points = {points:?}, k = {}", random.pick(&cuts))
    }
}
