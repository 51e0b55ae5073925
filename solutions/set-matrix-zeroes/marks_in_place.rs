// A 0 at the start of a row, or at the top of a column, marks it for clearing.
// The first row and column hold those marks, so they are cleared last.
impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let clear_top = matrix[0].contains(&0);
        let clear_left = matrix.iter().any(|cells| cells[0] == 0);

        let (top, others) = matrix.split_first_mut().unwrap();
        for cells in others.iter_mut() {
            for column in 1..top.len() {
                if cells[column] == 0 {
                    (cells[0], top[column]) = (0, 0);
                }
            }
        }
        for cells in others {
            for column in 1..top.len() {
                if cells[0] == 0 || top[column] == 0 {
                    cells[column] = 0;
                }
            }
        }

        if clear_top {
            top.fill(0);
        }
        if clear_left {
            for cells in matrix {
                cells[0] = 0;
            }
        }
    }
}
