// Read row after row, the cells are one sorted list. Search its positions,
// and turn each into a row and a column only to look at it.
use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let width = matrix[0].len();
        // `high` is one past the range, so that it never goes below zero.
        let (mut low, mut high) = (0, matrix.len() * width);
        while low < high {
            let middle = low + (high - low) / 2;
            match matrix[middle / width][middle % width].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}
