use kata::{Random, Tree};

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        let mut values = random.ints(size as usize, -10_000..=9_999);
        match kind.as_str() {
            "branches" => {
                let branch = Tree::of(&values, &mut |count| random.pick(&[0, count - 1]));
                format!("p = {branch}, q = {branch}")
            }
            "last differs" => {
                let p = Tree::of(&values, &mut |count| (count - 1) / 2);
                values[size as usize - 1] += 1;
                let q = Tree::of(&values, &mut |count| (count - 1) / 2);
                format!("p = {p}, q = {q}")
            }
            _ => String::new(),
        }
    }
}
