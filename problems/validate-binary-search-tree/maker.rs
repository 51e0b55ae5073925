use kata::Tree;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "one fault" {
            return String::new();
        }
        // The value that follows the root's is made equal to it. It suits every other ancestor.
        let mut values = Vec::from_iter(0..size);
        values[size as usize / 2 + 1] -= 1;
        format!("root = {}", Tree::of(&values, &mut |count| count / 2))
    }
}
