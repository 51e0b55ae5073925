// A few values, so that the minimum is often there twice. The stack is emptied at the end,
// to show each minimum that it kept.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let values: Vec<_> = (0..random.count(2..=6))
            .map(|_| random.edgy(i32::MIN.into()..=i32::MAX.into()))
            .collect();
        let (mut calls, mut arguments, mut depth) = (vec!["MinStack"], vec![vec![]], 0);
        for _ in 0..random.count(grown(1..=18, size.max(15))) {
            let call = match depth {
                0 => "push",
                _ => random.pick(&["push", "push", "push", "pop", "pop", "top", "getMin"]),
            };
            depth += i32::from(call == "push") - i32::from(call == "pop");
            calls.push(call);
            arguments.push(if call == "push" { vec![random.pick(&values)] } else { vec![] });
        }
        for _ in 0..depth {
            calls.extend([random.pick(&["getMin", "getMin", "top"]), "pop"]);
        }
        arguments.resize(calls.len(), vec![]);
        format!("{calls:?} {arguments:?}")
    }
}
