impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let side = size as usize;
        let mut board = vec![vec!["X"; side]; side];
        for row in &mut board[1..side - 1] {
            row[1..side - 1].fill("O");
        }
        match kind.as_str() {
            "sealed" => {}
            "one gap" => board[side - 1][side - 2] = "O",
            _ => return String::new(),
        }
        format!("board = {board:?}")
    }
}
