// Exactly one pair adds up to the target.
impl Solution {
    pub fn is_valid(numbers: Vec<i32>, target: i32) -> bool {
        let mut pairs = 0;
        for (at, value) in numbers.iter().enumerate() {
            let (later, partner) = (&numbers[at + 1..], target - value);
            pairs += later.partition_point(|&it| it <= partner)
                - later.partition_point(|&it| it < partner);
        }
        pairs == 1
    }
}
