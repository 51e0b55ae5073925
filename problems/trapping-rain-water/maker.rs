impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let height: Vec<i32> = match kind.as_str() {
            "basin" => {
                (0..size).map(|at| if at == 0 || at == size - 1 { 100_000 } else { 0 }).collect()
            }
            "valley" => (0..size).map(|at| (2 * at - size).abs()).collect(),
            // Nearly every bar is taller than all that follow it.
            "descent" => (0..size).map(|at| if at % 50 == 25 { 0 } else { size - at }).collect(),
            _ => return String::new(),
        };
        format!("height = {height:?}")
    }
}
