use std::collections::HashSet;

impl Solution {
    pub fn check(
        board: Vec<Vec<char>>,
        words: Vec<String>,
        answer: Vec<String>,
        expected: Vec<String>,
    ) -> String {
        let words: HashSet<&String> = words.iter().collect();
        // Tracing every word would be slow, and the expected ones are those that can be traced.
        let traced: HashSet<&String> = expected.iter().collect();
        match answer.iter().find(|word| !traced.contains(word)) {
            None => String::new(),
            Some(word) if !words.contains(word) => format!("{word:?} is not one of `words`"),
            Some(word) if can_walk(&board, word) => {
                format!("{word:?} can be traced only by visiting a cell twice")
            }
            Some(word) => format!("no path of neighbouring cells spells {word:?}"),
        }
    }
}

// Whether a path that may come back to a cell spells the word.
fn can_walk(board: &[Vec<char>], word: &str) -> bool {
    let cells =
        || (0..board.len()).flat_map(|row| (0..board[row].len()).map(move |column| (row, column)));
    let mut ends: Vec<(usize, usize)> = Vec::new();
    for (at, letter) in word.chars().enumerate() {
        let is_next = |&(row, column): &(usize, usize)| {
            let is_beside =
                |end: &(usize, usize)| row.abs_diff(end.0) + column.abs_diff(end.1) == 1;
            board[row][column] == letter && (at == 0 || ends.iter().any(is_beside))
        };
        ends = cells().filter(is_next).collect();
    }
    !ends.is_empty()
}
