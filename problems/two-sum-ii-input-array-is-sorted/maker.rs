// Multiples of 4, and two odd values. Only those two can make a target that is
// 2 more than a multiple of 4.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (highest_quarter, low, high) = match kind.as_str() {
            "middle pair" => (250, 1, 5),
            "last pair" => (124, 497, 501),
            _ => return String::new(),
        };
        let quarters = Random::new(1).ints(size as usize - 2, -250..=highest_quarter);
        let mut numbers: Vec<i32> = quarters.iter().map(|quarter| 4 * quarter).collect();
        numbers.extend([low, high]);
        numbers.sort_unstable();
        format!("numbers = {numbers:?}, target = {}", low + high)
    }
}
