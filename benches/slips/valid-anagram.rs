impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut balance = [0i32; 26];
        for (a, b) in s.bytes().zip(t.bytes()) {
            balance[(a - b'a') as usize] += 1;
            balance[(b - b'a') as usize] -= 1;
        }
        balance.iter().all(|&c| c == 0)
    }
}
