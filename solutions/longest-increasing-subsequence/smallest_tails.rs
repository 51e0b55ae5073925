// For each length, keep the smallest number that ends a rising subsequence.
// These tails are sorted, so a binary search finds the one that a new number
// lowers. A number above them all makes a longer subsequence.
impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for num in nums {
            let place = tails.partition_point(|&tail| tail < num);
            match tails.get_mut(place) {
                Some(tail) => *tail = num,
                None => tails.push(num),
            }
        }
        tails.len() as i32
    }
}
