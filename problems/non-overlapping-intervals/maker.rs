use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        match kind.as_str() {
            // Many of the short intervals can stay. A long one is far, in any sorted order,
            // from the nearest that it does not overlap.
            "crowded" => {
                let mut intervals = Vec::new();
                for _ in 0..size {
                    let lengths = if random.one_in(2) { 1..=6 } else { size / 2..=size };
                    let length = random.int(lengths);
                    let start = random.int(-size..=size - length);
                    intervals.push([start, start + length]);
                }
                format!("intervals = {intervals:?}")
            }
            _ => String::new(),
        }
    }
}
