impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // The new interval swallows the middle half of the list.
            "middle half" => {
                let intervals: Vec<_> = (0..size).map(|at| [10 * at, 10 * at + 6]).collect();
                let new = [size / 4 * 10 + 3, size / 4 * 30];
                format!("intervals = {intervals:?}, newInterval = {new:?}")
            }
            _ => String::new(),
        }
    }
}
