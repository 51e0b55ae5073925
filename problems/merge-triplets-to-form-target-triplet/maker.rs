use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "unsafe third" {
            return String::new();
        }
        // Each triplet meets the target in one place. Those that do so in the third are too large.
        let mut random = Random::new(1);
        let triplets: Vec<_> = (0..size as usize)
            .map(|at| {
                let mut triplet = random.ints(3, 1..=998);
                triplet[at % 3] = 999;
                if at % 3 == 2 {
                    triplet[at % 2] = 1000;
                }
                triplet
            })
            .collect();
        format!("triplets = {triplets:?}, target = [999, 999, 999]")
    }
}
