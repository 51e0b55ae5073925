use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut intervals: Vec<_> = (0..size).map(|at| [100 * at, 100 * at + 100]).collect();
        match kind.as_str() {
            "no clash" => {}
            "one clash" => intervals[size as usize - 2][1] += 1,
            _ => return String::new(),
        }
        Random::new(1).shuffle(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
