impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let height: fn(i32, i32, i32) -> i32 = match kind.as_str() {
            // A level floor, which only the rim on the Atlantic's side keeps from both oceans.
            "basin" => |row, col, size| if row.max(col) == size - 1 { 9 } else { 2 },
            // It falls along each row and back along the next.
            "slope" => |row, col, size| {
                100_000 - row * size - if row % 2 == 0 { col } else { size - 1 - col }
            },
            _ => return String::new(),
        };
        let heights: Vec<Vec<i32>> =
            (0..size).map(|row| (0..size).map(|col| height(row, col, size)).collect()).collect();
        format!("heights = {heights:?}")
    }
}
