// The shortest windows must all have the same text.
impl Solution {
    pub fn is_valid(s: String, t: String) -> bool {
        let text = s.as_bytes();
        let mut needed = [0; 256];
        t.bytes().for_each(|letter| needed[letter as usize] += 1);
        let (mut missing, mut left, mut windows) = (t.len(), 0, Vec::new());
        for (right, &letter) in text.iter().enumerate() {
            missing -= usize::from(needed[letter as usize] > 0);
            needed[letter as usize] -= 1;
            while missing == 0 && left <= right {
                windows.push(&text[left..=right]);
                needed[text[left] as usize] += 1;
                missing += usize::from(needed[text[left] as usize] > 0);
                left += 1;
            }
        }
        let Some(best) = windows.iter().min_by_key(|window| window.len()) else { return true };
        windows.iter().all(|window| window.len() > best.len() || window == best)
    }
}
