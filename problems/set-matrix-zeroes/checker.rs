impl Solution {
    pub fn check(matrix: Vec<Vec<i32>>, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        fault(&matrix, &answer).unwrap_or_default()
    }
}

fn fault(matrix: &[Vec<i32>], answer: &[Vec<i32>]) -> Option<String> {
    if !answer.iter().map(Vec::len).eq(matrix.iter().map(Vec::len)) {
        return Some("`matrix` has changed its shape".into());
    }
    let mut cells =
        (0..matrix.len()).flat_map(|row| (0..matrix[0].len()).map(move |column| (row, column)));
    let in_row: Vec<_> = matrix.iter().map(|row| row.contains(&0)).collect();
    let in_column: Vec<_> =
        (0..matrix[0].len()).map(|column| matrix.iter().any(|row| row[column] == 0)).collect();
    cells.find_map(|(row, column)| {
        let now = answer[row][column];
        let reason = match (in_row[row], in_column[column]) {
            (true, _) if now != 0 => "its row had a 0",
            (_, true) if now != 0 => "its column had a 0",
            (false, false) if now != matrix[row][column] => {
                "neither its row nor its column had a 0"
            }
            _ => return None,
        };
        Some(format!("[{row}][{column}] is {now}, although {reason}"))
    })
}
