// Strings of digits, of the marks that people separate with, and of any code
// at all.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let marks = [random.pick(b"##,,:;|/\\ \n\0$%"), random.pick(b"#,\\:\"-_~")];
        let mut strings = Vec::new();
        for _ in 0..random.count(grown(1..=6, size.max(20))) {
            let longest = random.pick(&[0, 2, 4, 4, 13]);
            let mut string = String::new();
            for _ in 0..random.count(0..=longest) {
                let code = match random.below(8) {
                    0..=2 => random.pick(&marks),
                    3..=5 => random.pick(b"0112239"),
                    6 => random.pick(b"ab"),
                    _ => random.bits() as u8,
                };
                string += &format!("\\u{code:04x}");
            }
            strings.push(format!("\"{string}\""));
        }
        format!("dummy_input = [{}]", strings.join(","))
    }
}
