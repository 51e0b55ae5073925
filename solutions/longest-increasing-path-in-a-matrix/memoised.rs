// A rising path cannot meet itself, so the longest one from a cell does not
// depend on the way there. Work it out once for each cell; 0 means not yet.
type Grid = [Vec<i32>];

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut lengths = vec![vec![0; columns]; rows];
        let mut longest = 0;
        for row in 0..rows {
            for column in 0..columns {
                let length = climb(&matrix, &mut lengths, row, column);
                longest = longest.max(length);
            }
        }
        longest
    }
}

fn climb(matrix: &Grid, lengths: &mut Grid, row: usize, column: usize) -> i32 {
    if lengths[row][column] == 0 {
        let mut onward = 0;
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step back from 0 wraps to a huge index, which is outside too.
            let r = row.wrapping_add_signed(down);
            let c = column.wrapping_add_signed(right);
            let is_inside = r < matrix.len() && c < matrix[0].len();
            if is_inside && matrix[r][c] > matrix[row][column] {
                onward = onward.max(climb(matrix, lengths, r, c));
            }
        }
        lengths[row][column] = onward + 1;
    }
    lengths[row][column]
}
