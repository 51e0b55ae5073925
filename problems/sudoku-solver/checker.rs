impl Solution {
    pub fn check(
        board: Vec<Vec<char>>,
        answer: Vec<Vec<char>>,
        _expected: Vec<Vec<char>>,
    ) -> String {
        fault(&board, &answer).unwrap_or_default()
    }
}

fn fault(board: &[Vec<char>], answer: &[Vec<char>]) -> Option<String> {
    if answer.len() != 9 || answer.iter().any(|row| row.len() != 9) {
        return Some("the board is no longer 9 by 9".into());
    }
    let cells = || (0..81).map(|at| (at / 9, at % 9));
    for (row, column) in cells() {
        let (given, now) = (board[row][column], answer[row][column]);
        if given != '.' && now != given {
            return Some(format!("the given {given} at [{row}][{column}] was changed to {now:?}"));
        }
        if !matches!(now, '1'..='9' | '.') {
            return Some(format!("[{row}][{column}] holds {now:?}, which is no digit from 1 to 9"));
        }
    }
    (0..9).find_map(|unit| repeat(answer, unit)).or_else(|| {
        let (row, column) = cells().find(|&(row, column)| answer[row][column] == '.')?;
        Some(format!("[{row}][{column}] is still blank"))
    })
}

// In the row, the column or the box with that number.
fn repeat(answer: &[Vec<char>], unit: usize) -> Option<String> {
    let twice = |cell: &dyn Fn(usize) -> char| {
        ('1'..='9').find(|&digit| (0..9).filter(|&at| cell(at) == digit).count() > 1)
    };
    if let Some(digit) = twice(&|at| answer[unit][at]) {
        return Some(format!("row {unit} has two {digit}s"));
    }
    if let Some(digit) = twice(&|at| answer[at][unit]) {
        return Some(format!("column {unit} has two {digit}s"));
    }
    let (top, left) = (unit / 3 * 3, unit % 3 * 3);
    let digit = twice(&|at| answer[top + at / 3][left + at % 3])?;
    Some(format!("box {unit} has two {digit}s (its top left cell is [{top}][{left}])"))
}
