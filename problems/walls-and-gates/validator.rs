impl Solution {
    pub fn is_valid(rooms: Vec<Vec<i32>>) -> bool {
        rooms.iter().flatten().all(|&cell| matches!(cell, -1 | 0 | i32::MAX))
    }
}
