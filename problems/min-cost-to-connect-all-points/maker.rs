use kata::Random;

// Two crowds far apart. The link between them is not among any point's nearest.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "two crowds" {
            return String::new();
        }
        let mut random = Random::new(1);
        let places = random.distinct(size as usize, 0..=9_999);
        let point = |x: i32| [x + x % 2 * 900_000, random.int(-5_000..=5_000)];
        format!("points = {:?}", Vec::from_iter(places.into_iter().map(point)))
    }
}
