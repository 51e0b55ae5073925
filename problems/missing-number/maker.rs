use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // A search that counts up from 0 has to go all the way.
            "top missing" => {
                format!("nums = {:?}", Random::new(3).distinct(size as usize, 0..=size - 1))
            }
            _ => String::new(),
        }
    }
}
