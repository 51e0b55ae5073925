// So many different characters, in turn.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let alphabet = match kind.as_str() {
            "cycle" => 95,
            "growing cycle" => size as usize / 100,
            _ => return String::new(),
        };
        let text: String = (' '..='~').take(alphabet).cycle().take(size as usize).collect();
        format!("s = {text:?}")
    }
}
