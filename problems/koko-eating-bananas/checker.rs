impl Solution {
    pub fn check(piles: Vec<i32>, h: i32, answer: i32, _expected: i32) -> String {
        if answer < 1 {
            return format!("at a speed of {answer}, nothing is eaten");
        }
        let hours = |speed: i32| -> u64 {
            piles.iter().map(|&pile| (pile as u64).div_ceil(speed as u64)).sum()
        };
        if hours(answer) > h as u64 {
            return format!("a speed of {answer} takes {} hours, and h is {h}", hours(answer));
        }
        match answer > 1 && hours(answer - 1) <= h as u64 {
            true => format!("a speed of {answer} is enough, but so is {}", answer - 1),
            false => String::new(),
        }
    }
}
