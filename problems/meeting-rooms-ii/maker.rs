use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        let mut intervals: Vec<_> = match kind.as_str() {
            // About half are in progress at the busiest moment.
            "busy" => {
                (0..size).map(|at| [60 * at, 60 * at + random.int(20 * size..=40 * size)]).collect()
            }
            "nested" => (0..size).map(|at| [40 * at, 100 * size - 40 * at]).collect(),
            _ => return String::new(),
        };
        random.shuffle(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
