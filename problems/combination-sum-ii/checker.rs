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
    let sum: i64 = combination.iter().map(|&value| i64::from(value)).sum();
    if sum != i64::from(target) {
        return Some(format!("adds up to {sum}, not {target}"));
    }
    overuse(candidates, combination)
}

fn overuse(candidates: &[i32], used: &[i32]) -> Option<String> {
    let count = |list: &[i32], value: i32| list.iter().filter(|&&it| it == value).count();
    used.iter().find_map(|&value| match count(candidates, value) {
        0 => Some(format!("uses {value}, which is not in `candidates`")),
        has => (count(used, value) > has)
            .then(|| format!("uses {value} more often than `candidates` has it")),
    })
}
