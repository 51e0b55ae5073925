// Values stay small once their product nears 32 bits. Zeros are put in
// afterwards, since more than one makes every answer zero.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let reach = random.pick(&[2, 5, 9, 30]);
        let mut room = i32::MAX;
        let mut nums = Vec::new();
        for _ in 0..random.count(grown(2..=12, size)) {
            let factor = random.int(1..=reach.min(room));
            room /= factor;
            nums.push(if random.one_in(3) { -factor } else { factor });
        }
        let zeros = nums.len().min(random.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3, 12]));
        nums[..zeros].fill(0);
        // Only the answer need fit, and with two zeros any product of the rest will do.
        if zeros > 1 && random.one_in(2) {
            nums.extend(random.ints(8, 20..=30));
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
