use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // Every value waits for its partner until the second half.
            "mirrored pairs" => {
                let mut values = Random::new(7).distinct(size as usize / 2 + 1, -30000..=30000);
                let single = values.pop();
                let nums = values.iter().chain(values.iter().rev()).chain(&single);
                format!("nums = {:?}", Vec::from_iter(nums))
            }
            _ => String::new(),
        }
    }
}
