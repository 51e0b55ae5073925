impl Solution {
    pub fn check(n: i32, k: i32, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        let broken = |combination: &Vec<i32>| {
            let fault = fault(n, k, combination)?;
            Some(format!("{combination:?}").replace(' ', "") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(n: i32, k: i32, combination: &[i32]) -> Option<String> {
    if combination.len() != k as usize {
        return Some(format!("has length {}, and k is {k}", combination.len()));
    }
    combination.iter().enumerate().find_map(|(at, number)| match (1..=n).contains(number) {
        true => combination[..at].contains(number).then(|| format!("picks {number} twice")),
        false => Some(format!("has {number}, which is not from 1 to {n}")),
    })
}
