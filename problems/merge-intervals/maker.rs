use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        let mut intervals: Vec<_> = match kind.as_str() {
            "points" => (0..size).map(|at| [at, at]).collect(),
            "short" => (0..size).map(|at| [4 * at, 4 * at + random.int(0..=9)]).collect(),
            "long and short" => {
                let interval =
                    |at| if at < size / 2 { [at, at + size] } else { [4 * at, 4 * at + 2] };
                (0..size).map(interval).collect()
            }
            _ => return String::new(),
        };
        random.shuffle(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
