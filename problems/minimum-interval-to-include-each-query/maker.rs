use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (mut random, line) = (Random::new(1), 200 * size);
        let (shortest, longest) = match kind.as_str() {
            "short" => (0, 600),
            // A query is in about half of the long intervals.
            "long" => (line / 4, line / 4 * 3),
            _ => return String::new(),
        };
        let mut intervals = Vec::new();
        for length in random.ints(size as usize, shortest..=longest) {
            // Some are tiny, so that a search from the smallest up does not end early.
            let length = if random.one_in(3) { length % 20 } else { length };
            let left = random.int(1..=line - length);
            intervals.push([left, left + length]);
        }
        format!("intervals = {intervals:?}, queries = {:?}", random.ints(size as usize, 1..=line))
    }
}
