// Cut both arrays so that half of all the numbers lie before the cuts, and
// none of those is above one that lies after. The median is at the cuts.
impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        if nums1.len() > nums2.len() {
            return Self::find_median_sorted_arrays(nums2, nums1);
        }
        let total = nums1.len() + nums2.len();
        let (mut low, mut high) = (0, nums1.len());
        loop {
            let cut = low + (high - low) / 2;
            let (left1, right1) = around(&nums1, cut);
            let (left2, right2) = around(&nums2, total.div_ceil(2) - cut);
            if left1 > right2 {
                high = cut - 1;
            } else if left2 > right1 {
                low = cut + 1;
            } else {
                let left = f64::from(left1.max(left2));
                let right = f64::from(right1.min(right2));
                return if total % 2 == 1 { left } else { (left + right) / 2.0 };
            }
        }
    }
}

fn around(nums: &[i32], cut: usize) -> (i32, i32) {
    let (before, after) = nums.split_at(cut);
    (*before.last().unwrap_or(&i32::MIN), *after.first().unwrap_or(&i32::MAX))
}
