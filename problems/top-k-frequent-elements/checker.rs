use std::collections::HashMap;

impl Solution {
    pub fn check(nums: Vec<i32>, k: i32, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        fault(&nums, k, &answer).unwrap_or_default()
    }
}

fn fault(nums: &[i32], k: i32, answer: &[i32]) -> Option<String> {
    let mut counts: HashMap<i32, usize> = HashMap::new();
    nums.iter().for_each(|&value| *counts.entry(value).or_default() += 1);
    if let Some(value) = answer.iter().find(|value| !counts.contains_key(value)) {
        return Some(format!("{value} is not in `nums`"));
    }
    if answer.len() != k as usize {
        return Some(format!("it has length {}, and k is {k}", answer.len()));
    }
    let (fewest, rarest) = answer.iter().map(|value| (counts[value], value)).min()?;
    for value in answer {
        counts.remove(value);
    }
    let (most, other) = counts.iter().map(|(value, &count)| (count, value)).max()?;
    (most > fewest).then(|| {
        format!(
            "{other} is left out, and occurs more often than {rarest}: {most} times to {fewest}"
        )
    })
}
