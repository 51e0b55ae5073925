impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let value = |row: i32, column: i32| match kind.as_str() {
            "slope" => Some(row + column),
            "snake" => Some(row * size + if row % 2 == 0 { column } else { size - 1 - column }),
            _ => None,
        };
        let matrix: Option<Vec<Vec<i32>>> =
            (0..size).map(|row| (0..size).map(|column| value(row, column)).collect()).collect();
        matrix.map_or(String::new(), |matrix| format!("matrix = {matrix:?}"))
    }
}
