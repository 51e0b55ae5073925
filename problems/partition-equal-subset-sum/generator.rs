// An odd total says nothing, so most are made even. Some lists are built from two equal
// groups, and some of those are then put out by two. Others are long enough to reach a sum in
// several ways, yet have few splits, so that a search which loses one of them goes wrong.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        if size > 100 {
            return long(random.count(grown(4..=16, size)), &mut random);
        }
        let most = random.pick(&[4, 9, 9, 15, 15, 30, 30, 100]);
        let count = random.count(grown(1..=if most == 100 { 4 } else { 7 }, size.max(30)));
        let mut nums = random.ints(count, 1..=most);
        let is_longer = size > 20 && random.one_in(2);
        if is_longer {
            let (count, most) = random.pick(&[(7, 20), (8, 30), (9, 40), (10, 60), (11, 100)]);
            nums = random.ints(count, 1..=most);
        }
        if !is_longer && random.one_in(2) {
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

// A long random list can nearly always be split. So these have few values, or a common factor
// that only one or two numbers lack.
fn long(count: usize, random: &mut Random) -> String {
    let factor = random.pick(&[1, 2, 3, 3, 4, 5, 7]);
    let kinds = random.pick(&[1, 2, 3, count]);
    let most = random.pick(&[2, 100 / factor]);
    let values = random.ints(kinds, 1..=most);
    let mut nums = Vec::from_iter((0..count).map(|_| factor * random.pick(&values)));
    let sum: i32 = nums.iter().sum();
    let odd_one = random.int(1..=sum.min(99));
    nums.push(odd_one + (sum + odd_one) % 2);
    random.arrange(&mut nums);
    format!("nums = {nums:?}")
}
