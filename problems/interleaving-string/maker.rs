impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (size, run) = (size as usize, |length: usize| "a".repeat(length));
        // A swap keeps the count of each letter, so only a search can find it.
        let (s1, s2, s3) = match kind.as_str() {
            "late swap" => (run(size - 2) + "bc", run(size), run(2 * size - 2) + "cb"),
            "middle swap" => {
                let (half, whole) = (run(size / 2 - 1), run(size - 1));
                (format!("{half}bc{half}"), run(size), format!("{whole}cb{whole}"))
            }
            "second first" => {
                let start = run(size - 1);
                (format!("{start}b"), format!("{start}c"), format!("{start}c{start}b"))
            }
            _ => return String::new(),
        };
        format!("s1 = {s1:?}, s2 = {s2:?}, s3 = {s3:?}")
    }
}
