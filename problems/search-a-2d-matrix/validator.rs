impl Solution {
    pub fn is_valid(matrix: Vec<Vec<i32>>, _target: i32) -> bool {
        matrix.iter().all(|row| row.windows(2).all(|pair| pair[0] <= pair[1]))
            && matrix.windows(2).all(|rows| rows[0].last() < rows[1].first())
    }
}
