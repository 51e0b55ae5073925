impl Solution {
    pub fn check(
        heights: Vec<Vec<i32>>,
        answer: Vec<Vec<i32>>,
        _expected: Vec<Vec<i32>>,
    ) -> String {
        let (rows, columns) = (heights.len(), heights[0].len());
        let pacific = draining(&heights, 0, 0);
        let atlantic = draining(&heights, rows - 1, columns - 1);
        let fault = |cell: &Vec<i32>| {
            let [row, column] = cell[..] else {
                return Some(format!("a cell has length {}, not 2", cell.len()));
            };
            let (down, across) = (row as usize, column as usize);
            if down >= rows || across >= columns {
                return Some(format!("[{row},{column}] is not on the island"));
            }
            let missed = match (pacific[down][across], atlantic[down][across]) {
                (true, true) => return None,
                (true, false) => "the Atlantic",
                (false, true) => "the Pacific",
                (false, false) => "either ocean",
            };
            Some(format!("water from [{row},{column}] cannot reach {missed}"))
        };
        answer.iter().find_map(fault).unwrap_or_default()
    }
}

// The cells from which water reaches the ocean along that row and that column.
fn draining(heights: &[Vec<i32>], shore_row: usize, shore_column: usize) -> Vec<Vec<bool>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut drains = vec![vec![false; columns]; rows];
    let mut open: Vec<_> = (0..rows).map(|row| (row, shore_column)).collect();
    open.extend((0..columns).map(|column| (shore_row, column)));
    while let Some((row, column)) = open.pop() {
        if !std::mem::replace(&mut drains[row][column], true) {
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
            open.extend(around.into_iter().filter(|&(down, across)| {
                down < rows && across < columns && heights[down][across] >= heights[row][column]
            }));
        }
    }
    drains
}
