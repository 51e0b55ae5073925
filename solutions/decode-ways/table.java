// ways[end] counts the splits of the first `end` digits. The last code is one
// digit from 1 to 9, or two from 10 to 26.
class Solution {
    public int numDecodings(String s) {
        // A count may wrap round, but only one that is no part of the answer.
        int[] ways = new int[s.length() + 1];
        ways[0] = 1;
        for (int end = 1; end <= s.length(); end++) {
            if (s.charAt(end - 1) != '0') ways[end] += ways[end - 1];
            if (end >= 2) {
                int pair = Integer.parseInt(s.substring(end - 2, end));
                if (pair >= 10 && pair <= 26) ways[end] += ways[end - 2];
            }
        }
        return ways[s.length()];
    }
}
