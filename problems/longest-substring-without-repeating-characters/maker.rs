impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            "cycle" => {
                let text: String = (' '..='~').cycle().take(size as usize).collect();
                format!("s = {text:?}")
            }
            _ => String::new(),
        }
    }
}
