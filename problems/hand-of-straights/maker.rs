use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (mut hand, group_size): (Vec<i32>, i32) = match kind.as_str() {
            "four straights" => ((0..size).map(|at| at / 4).collect(), size / 4),
            "spoilt pairs" => {
                let card = |at: i32| at / 2 * 100_000 + at % 2 + i32::from(at == size - 1);
                ((0..size).map(card).collect(), 2)
            }
            _ => return String::new(),
        };
        Random::new(1).shuffle(&mut hand);
        format!("hand = {hand:?}, groupSize = {group_size}")
    }
}
