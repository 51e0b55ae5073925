impl Solution {
    pub fn check(nums: Vec<i32>, k: i32, answer: Vec<i32>, expected: Vec<i32>) -> String {
        fault(nums.windows(k as usize), &answer, &expected).unwrap_or_default()
    }
}

fn fault(
    mut windows: std::slice::Windows<i32>,
    answer: &[i32],
    expected: &[i32],
) -> Option<String> {
    if answer.len() != windows.len() {
        return Some(format!(
            "it needs one value for each window: {}, not {}",
            windows.len(),
            answer.len()
        ));
    }
    let at = answer.iter().zip(expected).position(|(own, right)| own != right)?;
    let (value, window) = (answer[at], windows.nth(at)?);
    if !window.contains(&value) {
        return Some(format!("{value} is not in the window that starts at index {at}"));
    }
    let larger = window.iter().find(|&&it| it > value)?;
    Some(format!("the window that starts at index {at} holds {larger}, which is more than {value}"))
}
