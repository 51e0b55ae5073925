// Points gather round a few centres, which gives both ties and long links between clusters.
use kata::{grown, Random};

const EDGE: i32 = 1_000_000;

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (reach, spread) = random.pick(&[(0, 2), (0, 9), (20, 3), (EDGE, 3), (0, EDGE)]);
        let mut coordinate = || random.edgy(i64::from(-reach)..=i64::from(reach)) as i32;
        let centres = [(); 3].map(|()| [coordinate(), coordinate()]);
        let mut points = Vec::new();
        for _ in 0..random.count(grown(1..=12, size.max(20))) {
            let centre = random.pick(&centres);
            let point = centre.map(|at| (at + random.int(-spread..=spread)).clamp(-EDGE, EDGE));
            if !points.contains(&point) {
                points.push(point);
            }
        }
        random.arrange(&mut points);
        format!("points = {points:?}")
    }
}
