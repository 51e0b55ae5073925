use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut nums: Vec<i32> = match kind.as_str() {
            "one run" => (0..size).map(|step| step - size / 2).collect(),
            // Half of the list is the first number of a run. A second run is as long,
            // so that the search cannot stop after the first.
            "repeated start" => (0..size)
                .map(|step| (step - size / 2).max(0) + i32::from(step >= size / 4 * 3))
                .collect(),
            _ => return String::new(),
        };
        Random::new(1).shuffle(&mut nums);
        format!("nums = {nums:?}")
    }
}
