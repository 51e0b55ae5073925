impl Solution {
    pub fn check(
        candidates: Vec<i32>,
        target: i32,
        answer: Vec<Vec<i32>>,
        _expected: Vec<Vec<i32>>,
    ) -> String {
        let broken = |combination: &Vec<i32>| {
            let fault = fault(&candidates, target, combination)?;
            Some(format!("{combination:?}").replace(' ', "") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(candidates: &[i32], target: i32, combination: &[i32]) -> Option<String> {
    if let Some(value) = combination.iter().find(|value| !candidates.contains(value)) {
        return Some(format!("uses {value}, which is not in `candidates`"));
    }
    let sum: i64 = combination.iter().map(|&value| i64::from(value)).sum();
    (sum != i64::from(target)).then(|| format!("adds up to {sum}, not {target}"))
}
