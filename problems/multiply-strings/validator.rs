impl Solution {
    pub fn is_valid(num1: String, num2: String) -> bool {
        [num1, num2].iter().all(|number| number == "0" || !number.starts_with('0'))
    }
}
