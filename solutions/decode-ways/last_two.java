// A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
// comes from the counts one and two digits back.
class Solution {
    public int numDecodings(String s) {
        int twoBack = 0, oneBack = 1; // the empty prefix has one split
        int previous = 0;
        for (int at = 0; at < s.length(); at++) {
            int digit = s.charAt(at) - '0', pair = previous * 10 + digit;
            int ways = digit != 0 ? oneBack : 0;
            if (pair >= 10 && pair <= 26) ways += twoBack;
            twoBack = oneBack;
            oneBack = ways;
            previous = digit;
        }
        return oneBack;
    }
}
