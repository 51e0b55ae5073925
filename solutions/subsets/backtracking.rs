// Grow one list, only ever with a number from further right. Each stage of
// that list is a subset, and there is just one way to reach it.
impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        grow(&nums, &mut Vec::new(), &mut found);
        found
    }
}

fn grow(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    found.push(chosen.clone());
    for (i, &num) in rest.iter().enumerate() {
        chosen.push(num);
        grow(&rest[i + 1..], chosen, found);
        chosen.pop();
    }
}
