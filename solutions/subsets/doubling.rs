// Each new number doubles the answer: every subset so far stays as it is,
// and also gives a copy that has the new number.
impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = vec![Vec::new()];
        for num in nums {
            for i in 0..found.len() {
                let longer = [found[i].as_slice(), &[num]].concat();
                found.push(longer);
            }
        }
        found
    }
}
