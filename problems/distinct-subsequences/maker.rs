impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let (s, t) = match kind.as_str() {
            // Either end of t can be spelt in very many ways, and the whole of it in one.
            "one way" => {
                let run = "a".repeat(size);
                (format!("{run}b{run}{run}c{run}"), format!("{run}bc{run}"))
            }
            _ => return String::new(),
        };
        format!("s = {s:?}, t = {t:?}")
    }
}
