// An odd total says nothing, so most are made even. Half of the lists are built from two equal
// groups, and some of those are then put out by two.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let most = random.pick(&[4, 9, 9, 15, 15, 30, 30, 100]);
        let count = random.count(grown(1..=if most == 100 { 4 } else { 7 }, size.max(30)));
        let mut nums = random.ints(count, 1..=most);
        if random.one_in(2) {
            nums.truncate(4);
            let mut left = nums.iter().sum::<i32>() + random.pick(&[0, 0, 2]);
            while left > 0 {
                let num = random.int(most / 3..=most).min(left);
                nums.push(num);
                left -= num;
            }
        } else if nums.iter().sum::<i32>() % 2 == 1 && !random.one_in(4) {
            nums[0] += if nums[0] == 1 { 1 } else { -1 };
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
