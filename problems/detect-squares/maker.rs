// Three corners are added in turn, and the last calls ask for the fourth. The answer is near 10⁹.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "copies" {
            return String::new();
        }
        let (mut calls, mut arguments) = (vec!["DetectSquares"], vec![vec![]]);
        for at in 0..size {
            let is_query = at >= size - 30;
            let corner = if is_query { 3 } else { at as usize % 3 };
            calls.push(if is_query { "count" } else { "add" });
            arguments.push(vec![[[10, 20], [10, 25], [15, 25], [15, 20]][corner]]);
        }
        format!("{calls:?} {arguments:?}")
    }
}
