use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "broom" {
            return String::new();
        }
        // A branch that mostly gains, and below it a complete tree.
        let handle = size / 3 - 20;
        let mut random = Random::new(1);
        let mut text = String::from("root = [-1000");
        text.extend((1..handle).map(|_| format!(",{},null", random.int(-500..=1000))));
        text.extend((handle..size).map(|_| format!(",{}", random.int(-1000..=1000))));
        text + "]"
    }
}
