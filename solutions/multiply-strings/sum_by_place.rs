// The digits at i and j add their product to place i + j + 1. One pass of
// carries then leaves a single digit in each place.
impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        if num1 == "0" || num2 == "0" {
            return "0".to_string();
        }
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, one) in num1.bytes().enumerate() {
            for (j, other) in num2.bytes().enumerate() {
                places[i + j + 1] += u32::from((one - b'0') * (other - b'0'));
            }
        }

        for at in (1..places.len()).rev() {
            places[at - 1] += places[at] / 10;
            places[at] %= 10;
        }
        let digits = &places[usize::from(places[0] == 0)..];
        digits.iter().map(|&digit| char::from(b'0' + digit as u8)).collect()
    }
}
