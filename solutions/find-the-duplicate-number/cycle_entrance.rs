// Read each value as a link to that index. Two links lead to the repeated
// value, so it is where the path from index 0 enters a cycle.
impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |index: i32| nums[index as usize];
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }

        // From here and from the start, equal walks end on the entrance.
        let mut entrance = 0;
        while entrance != slow {
            (entrance, slow) = (next(entrance), next(slow));
        }
        entrance
    }
}
