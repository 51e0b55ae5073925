impl Solution {
    pub fn check(temperatures: Vec<i32>, answer: Vec<i32>, expected: Vec<i32>) -> String {
        fault(&temperatures, &answer, &expected).unwrap_or_default()
    }
}

fn fault(temperatures: &[i32], answer: &[i32], expected: &[i32]) -> Option<String> {
    if answer.len() != temperatures.len() {
        return Some(format!(
            "it needs one wait for each day: {}, not {}",
            temperatures.len(),
            answer.len()
        ));
    }
    let day = answer.iter().zip(expected).position(|(own, right)| own != right)?;
    let (wait, later) = (answer[day], &temperatures[day..]);
    let warmer = later.iter().position(|&it| it > later[0]);
    match later.get(wait as usize) {
        None => Some(format!("day {day} waits {wait}, which leads to no later day")),
        Some(&then) if wait > 0 && then <= later[0] => {
            Some(format!("day {day} waits for day {}, which is not warmer", day + wait as usize))
        }
        Some(_) => {
            let first = day + warmer.filter(|&first| first != wait as usize)?;
            Some(format!("day {day} waits {wait}, and the first warmer day is day {first}"))
        }
    }
}
