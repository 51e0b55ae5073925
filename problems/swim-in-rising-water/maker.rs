use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let side = size as usize;
        // The cells, from the lowest to the highest.
        let mut cells: Vec<usize> = (0..side * side).collect();
        let mut random = Random::new(1);
        match kind.as_str() {
            "scattered" => {
                random.shuffle(&mut cells[1..]);
                cells.sort_by_key(|&cell| cell != 0 && cell != side * side - 1);
            }
            "high goal" => random.shuffle(&mut cells[..side * side - 1]),
            "walled goal" => {
                let goal = side * side - 1;
                random.shuffle(&mut cells[1..goal]);
                cells.swap(1, goal);
                cells.sort_by_key(|&cell| cell == goal - 1 || cell == goal - side);
            }
            // Every other row is a bank, with a gap at alternate ends.
            "channel" => {
                random.shuffle(&mut cells);
                cells.sort_by_key(|cell| match cell / side % 4 {
                    1 => cell % side != side - 1,
                    3 => cell % side != 0,
                    _ => false,
                });
            }
            _ => return String::new(),
        }
        let mut grid = vec![vec![0; side]; side];
        for (height, cell) in cells.into_iter().enumerate() {
            grid[cell / side][cell % side] = height;
        }
        format!("grid = {grid:?}")
    }
}
