// fits[used1][used2] says whether that many letters of s1 and of s2 can spell
// the start of s3. The latest letter came from one string or the other.
class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        if (s1.length() + s2.length() != s3.length()) return false;
        boolean[][] fits = new boolean[s1.length() + 1][s2.length() + 1];
        fits[0][0] = true;
        for (int used1 = 0; used1 <= s1.length(); used1++) {
            for (int used2 = 0; used2 <= s2.length(); used2++) {
                int last = used1 + used2 - 1;
                if (used1 > 0 && s1.charAt(used1 - 1) == s3.charAt(last)) {
                    fits[used1][used2] |= fits[used1 - 1][used2];
                }
                if (used2 > 0 && s2.charAt(used2 - 1) == s3.charAt(last)) {
                    fits[used1][used2] |= fits[used1][used2 - 1];
                }
            }
        }
        return fits[s1.length()][s2.length()];
    }
}
