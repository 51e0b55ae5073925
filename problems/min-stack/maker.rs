// Each round pushes two values, pops one, and asks for the minimum. In every other round, the
// value that is popped is the lowest so far.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "lost minimum" {
            return String::new();
        }
        let mut random = Random::new(1);
        let (mut calls, mut arguments) = (vec!["MinStack"], String::from("[]"));
        for round in 0..size / 4 {
            let kept = random.int(0..=1_000_000);
            let popped = if round % 2 == 0 { -1 - round } else { random.int(0..=1_000_000) };
            calls.extend(["push", "push", "pop", "getMin"]);
            arguments += &format!(",[{kept}],[{popped}],[],[]");
        }
        format!("{calls:?} [{arguments}]")
    }
}
