use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let last = match kind.as_str() {
            "nested" => ')',
            "wrong at the end" => ']',
            _ => return String::new(),
        };
        let kinds = Random::new(1).ints(size as usize / 2 - 1, 0..=2);
        let opening: String = kinds.iter().map(|&it| ['(', '[', '{'][it as usize]).collect();
        let closing: String = kinds.iter().rev().map(|&it| [')', ']', '}'][it as usize]).collect();
        format!("s = \"({opening}{closing}{last}\"")
    }
}
