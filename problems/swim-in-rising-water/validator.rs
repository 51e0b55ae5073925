impl Solution {
    pub fn is_valid(grid: Vec<Vec<i32>>) -> bool {
        let mut heights = grid.concat();
        heights.sort_unstable();
        grid.len() == grid[0].len() && heights.into_iter().zip(0..).all(|(height, at)| height == at)
    }
}
