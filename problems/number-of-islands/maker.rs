impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let is_land: fn(i32, i32, i32) -> bool = match kind.as_str() {
            "chequered" => |row, col, _| (row + col) % 2 == 0,
            // Every other row is land, joined at alternate ends.
            "winding" => |row, col, last| row % 2 == 0 || col == [last, 0][row as usize / 2 % 2],
            _ => return String::new(),
        };
        let cell = |row, col| if is_land(row, col, size - 1) { "1" } else { "0" };
        let grid: Vec<Vec<&str>> =
            (0..size).map(|row| (0..size).map(|col| cell(row, col)).collect()).collect();
        format!("grid = {grid:?}")
    }
}
