use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "broom" {
            return String::new();
        }
        // A rising branch, and below it a complete tree in which most nodes beat that branch.
        let handle = size / 10 - 20;
        let mut random = Random::new(1);
        let mut text = format!("root = [{}", -handle);
        text.extend((1..handle).map(|depth| format!(",{},null", depth - handle)));
        text.extend((handle..size).map(|_| format!(",{}", random.int(-2..=99))));
        text + "]"
    }
}
