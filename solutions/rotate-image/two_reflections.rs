// A quarter turn is a reflection in the main diagonal, and then one from left
// to right. Both only swap pairs of cells.
impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        for row in 0..matrix.len() {
            // The split lets two rows be borrowed at once.
            let (upper, lower) = matrix.split_at_mut(row + 1);
            for (column, below) in (row + 1..).zip(lower) {
                std::mem::swap(&mut upper[row][column], &mut below[row]);
            }
        }
        for cells in matrix {
            cells.reverse();
        }
    }
}
