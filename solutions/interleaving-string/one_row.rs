// fits[used2] says whether used1 letters of s1 and used2 letters of s2 can
// spell the start of s3. The latest letter came from one string or the other.
impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        let mut fits = vec![false; s2.len() + 1];
        fits[0] = true;
        for used1 in 0..=s1.len() {
            for used2 in 0..=s2.len() {
                let spelt = used1 + used2;
                if used1 > 0 && s1[used1 - 1] != s3[spelt - 1] {
                    fits[used2] = false; // the way from above is closed
                }
                if used2 > 0 && s2[used2 - 1] == s3[spelt - 1] {
                    fits[used2] |= fits[used2 - 1]; // the way from the left
                }
            }
        }
        fits[s2.len()]
    }
}
