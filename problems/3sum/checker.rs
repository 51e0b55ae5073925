impl Solution {
    pub fn check(mut nums: Vec<i32>, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        nums.sort_unstable();
        let broken = |triplet: &Vec<i32>| {
            let fault = fault(&nums, triplet)?;
            Some(format!("{triplet:?}").replace(' ', "") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(sorted: &[i32], triplet: &[i32]) -> Option<String> {
    if triplet.len() != 3 {
        return Some(format!("has length {}, not 3", triplet.len()));
    }
    let sum: i64 = triplet.iter().map(|&value| i64::from(value)).sum();
    if sum != 0 {
        return Some(format!("adds up to {sum}, not 0"));
    }
    triplet.iter().find_map(|value| {
        let used = triplet.iter().filter(|&it| it == value).count();
        match sorted.partition_point(|it| it <= value) - sorted.partition_point(|it| it < value) {
            0 => Some(format!("uses {value}, which is not in `nums`")),
            has => (used > has).then(|| format!("uses {value} more often than `nums` has it")),
        }
    })
}
