impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "late climb" {
            return String::new();
        }
        // The true start gains only 1. The stations after it gain 2 and lose 1 in turn, so each
        // gain looks like a start, until the last few of the lap burn all that was saved.
        let size = size as usize;
        let steep = size / 10_000 + 2;
        let mut gains = vec![1];
        gains.extend([2, -1].iter().cycle().take(size - steep - 1));
        let mut saved: i32 = gains.iter().sum();
        for left in (1..=steep as i32).rev() {
            gains.push(-saved / left);
            saved -= saved / left;
        }
        // It is far from both ends of the list, whichever a search begins at.
        gains.rotate_left(size / 5);
        let gas: Vec<_> = gains.iter().map(|gain| gain.max(&0) + 1).collect();
        let cost: Vec<_> = gains.iter().map(|gain| 1 - gain.min(&0)).collect();
        format!("gas = {gas:?}, cost = {cost:?}")
    }
}
