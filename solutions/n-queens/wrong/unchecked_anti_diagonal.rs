// verdict: wrong-answer
// Looks up the column and the "\" diagonal, and forgets the "/" one.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }
}

fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    let row = queens.len();
    if row == n {
        let draw = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(n - 1 - col);
        boards.push(queens.iter().map(draw).collect());
        return;
    }
    for col in 0..n {
        if queens.iter().enumerate().all(|(r, &c)| c != col && r + col != row + c) {
            queens.push(col);
            place(n, queens, boards);
            queens.pop();
        }
    }
}
