impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let side = size as usize;
        let mut grid = vec![vec![1; side]; side];
        match kind.as_str() {
            "full" => {}
            // Every other row is empty, but for one orange at alternate ends.
            "winding" => {
                for (turn, row) in grid.iter_mut().skip(1).step_by(2).enumerate() {
                    row.fill(0);
                    row[if turn % 2 == 0 { side - 1 } else { 0 }] = 1;
                }
            }
            _ => return String::new(),
        }
        grid[0][0] = 2;
        format!("grid = {grid:?}")
    }
}
