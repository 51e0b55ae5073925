// matches[at][place] says whether p from `place` on matches s from `at` on.
// The column of a star is filled too, but no match ever starts from it.
class Solution {
    public boolean isMatch(String s, String p) {
        boolean[][] matches = new boolean[s.length() + 1][p.length() + 1];
        matches[s.length()][p.length()] = true;
        for (int at = s.length(); at >= 0; at--) {
            for (int place = p.length() - 1; place >= 0; place--) {
                char symbol = p.charAt(place);
                boolean fits = at < s.length() && (symbol == s.charAt(at) || symbol == '.');
                if (p.startsWith("*", place + 1)) {
                    boolean takes = fits && matches[at + 1][place];
                    matches[at][place] = takes || matches[at][place + 2];
                } else {
                    matches[at][place] = fits && matches[at + 1][place + 1];
                }
            }
        }
        return matches[0][0];
    }
}
