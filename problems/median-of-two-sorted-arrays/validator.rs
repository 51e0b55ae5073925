impl Solution {
    pub fn is_valid(nums1: Vec<i32>, nums2: Vec<i32>) -> bool {
        nums1.len() + nums2.len() > 0
    }
}
