impl Solution {
    pub fn is_valid(piles: Vec<i32>, h: i32) -> bool {
        piles.len() <= h as usize
    }
}
