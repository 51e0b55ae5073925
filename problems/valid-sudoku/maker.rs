// So many cells of a solved board, in which each row is the first one shifted.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "no clash" {
            return String::new();
        }
        let mut cells: Vec<usize> = (0..81).collect();
        Random::new(1).shuffle(&mut cells);
        let mut board = vec![vec![".".to_string(); 9]; 9];
        for cell in cells.into_iter().take(size as usize) {
            let (row, column) = (cell / 9, cell % 9);
            board[row][column] = ((row * 3 + row / 3 + column) % 9 + 1).to_string();
        }
        format!("board = {board:?}")
    }
}
