// Fix the least value, and close in on the other two from both ends. Trying
// each least and each middle value only once keeps repeats out.
impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triplets = Vec::new();
        for (first, &least) in nums.iter().enumerate() {
            if least > 0 {
                break;
            }
            if first > 0 && least == nums[first - 1] {
                continue;
            }
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                match least + nums[left] + nums[right] {
                    ..=-1 => left += 1,
                    1.. => right -= 1,
                    0 => {
                        let middle = nums[left];
                        triplets.push(vec![least, middle, nums[right]]);
                        while left < right && nums[left] == middle {
                            left += 1;
                        }
                    }
                }
            }
        }
        triplets
    }
}
