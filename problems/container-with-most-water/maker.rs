// Low walls, with a hill in the middle. Each wall of the hill is taller than
// all before it, and its partner is far from either end.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "hill" {
            return String::new();
        }
        let height: Vec<_> = (0..size).map(|at| (10_000 - (at - size / 2).abs()).max(1)).collect();
        format!("height = {height:?}")
    }
}
