// Fill the places from the left. Any number may come next, so long as its
// flag says that it is not in use.
impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut used = vec![false; nums.len()];
        let mut found = Vec::new();
        arrange(&nums, &mut used, &mut Vec::new(), &mut found);
        found
    }
}

fn arrange(nums: &[i32], used: &mut [bool], order: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if order.len() == nums.len() {
        found.push(order.clone());
        return;
    }
    for (i, &num) in nums.iter().enumerate() {
        if used[i] {
            continue;
        }
        used[i] = true;
        order.push(num);
        arrange(nums, used, order, found);
        order.pop();
        used[i] = false;
    }
}
