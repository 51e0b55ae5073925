// The cells rise by 2, so an odd step from one of them is missing.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (rows, columns, target) = match kind.as_str() {
            "bottom left" => (size, size, size * (size - 2)),
            "one row" => (1, size, 1 - size % 2),
            "one column" => (size, 1, 1 - size % 2),
            _ => return String::new(),
        };
        let cell = |row: i32, column: i32| 2 * (row * columns + column) - rows * columns;
        let matrix: Vec<Vec<i32>> =
            (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect();
        format!("matrix = {matrix:?}, target = {target}")
    }
}
