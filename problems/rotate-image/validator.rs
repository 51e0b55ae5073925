impl Solution {
    pub fn is_valid(matrix: Vec<Vec<i32>>) -> bool {
        matrix.iter().all(|row| row.len() == matrix.len())
    }
}
