impl Solution {
    pub fn check(
        board: Vec<Vec<char>>,
        answer: Vec<Vec<char>>,
        expected: Vec<Vec<char>>,
    ) -> String {
        fault(&board, &answer, &expected).unwrap_or_default()
    }
}

fn fault(board: &[Vec<char>], answer: &[Vec<char>], expected: &[Vec<char>]) -> Option<String> {
    if !answer.iter().map(Vec::len).eq(board.iter().map(Vec::len)) {
        return Some("`board` has changed its shape".into());
    }
    let mut cells =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    cells.find_map(|(row, column)| {
        let right = *expected.get(row)?.get(column)?;
        let fault = match (board[row][column], answer[row][column]) {
            (_, now) if now == right => return None,
            ('O', 'X') => "was captured, although its region reaches the border".into(),
            ('O', 'O') => "was not captured, although its region is surrounded".into(),
            ('X', 'O') => "was an X, and an X never changes".into(),
            (_, now) => format!("holds {now:?}, which is neither X nor O"),
        };
        Some(format!("[{row}][{column}] {fault}"))
    })
}
