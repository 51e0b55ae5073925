// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.
impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        grow(&nums, &mut Vec::new(), &mut found);
        found
    }
}

fn grow(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    found.push(chosen.clone());
    for (i, &num) in rest.iter().enumerate() {
        if i > 0 && num == rest[i - 1] {
            continue;
        }
        chosen.push(num);
        grow(&rest[i + 1..], chosen, found);
        chosen.pop();
    }
}
