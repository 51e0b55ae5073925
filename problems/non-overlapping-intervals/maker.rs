use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        match kind.as_str() {
            // Short intervals, about half of which can stay.
            "crowded" => {
                let starts = random.ints(size as usize, -size..=size - 6);
                let intervals: Vec<_> =
                    starts.iter().map(|&start| [start, start + random.int(1..=6)]).collect();
                format!("intervals = {intervals:?}")
            }
            _ => String::new(),
        }
    }
}
