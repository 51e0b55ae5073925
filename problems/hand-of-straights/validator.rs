impl Solution {
    pub fn is_valid(hand: Vec<i32>, group_size: i32) -> bool {
        group_size as usize <= hand.len()
    }
}
