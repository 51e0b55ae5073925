// The smallest card that is left must begin a straight, and so must each of
// its copies. Take all those straights at once.
use std::collections::BTreeMap;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut left = BTreeMap::new();
        for card in hand {
            *left.entry(card).or_insert(0) += 1;
        }
        while let Some((first, straights)) = left.pop_first() {
            if straights == 0 {
                continue;
            }
            for card in first + 1..first + group_size {
                match left.get_mut(&card) {
                    Some(count) if *count >= straights => *count -= straights,
                    _ => return false,
                }
            }
        }
        true
    }
}
