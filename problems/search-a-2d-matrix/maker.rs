impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let cell = |row: i32, column: i32| 2 * (row * size + column) - size * size;
        let matrix: Vec<Vec<i32>> =
            (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect();
        match kind.as_str() {
            "bottom left" => format!("matrix = {matrix:?}, target = {}", cell(size - 1, 0)),
            _ => String::new(),
        }
    }
}
