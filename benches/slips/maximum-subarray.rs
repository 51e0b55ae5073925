impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        let mut running = 0;
        for x in nums {
            running += x;
            if running < 0 {
                running = 0;
            }
            best = best.max(running);
        }
        best
    }
}
