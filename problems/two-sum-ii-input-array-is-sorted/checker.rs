impl Solution {
    pub fn check(numbers: Vec<i32>, target: i32, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        let [first, second] = answer[..] else {
            return format!("it must hold 2 positions, and holds {}", answer.len());
        };
        let last = numbers.len() as i32;
        if let Some(position) = answer.iter().find(|position| !(1..=last).contains(position)) {
            return format!("there is no position {position}; they run from 1 to {last}");
        }
        match numbers[first as usize - 1] + numbers[second as usize - 1] {
            _ if first == second => format!("position {first} is used twice"),
            sum if sum != target => format!(
                "the numbers at positions {first} and {second} add up to {sum}, not {target}"
            ),
            _ if first > second => "the smaller position must come first".into(),
            _ => String::new(),
        }
    }
}
