// The numbers before `place` are settled, and the rest are unused. Swap each
// unused one into that place, arrange the others, and swap it back.
impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        arrange(&mut nums, 0, &mut found);
        found
    }
}

fn arrange(nums: &mut [i32], place: usize, found: &mut Vec<Vec<i32>>) {
    if place == nums.len() {
        found.push(nums.to_vec());
        return;
    }
    for i in place..nums.len() {
        nums.swap(place, i);
        arrange(nums, place + 1, found);
        nums.swap(place, i);
    }
}
