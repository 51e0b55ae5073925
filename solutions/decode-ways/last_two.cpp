// A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
// comes from the counts one and two digits back.
class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, as a count may outgrow the answer if a later 0 discards it.
        unsigned twoBack = 0, oneBack = 1;  // the empty prefix has one split
        int previous = 0;
        for (char symbol : s) {
            int digit = symbol - '0', code = previous * 10 + digit;
            unsigned ways = digit != 0 ? oneBack : 0;
            if (code >= 10 && code <= 26) ways += twoBack;
            twoBack = oneBack;
            oneBack = ways;
            previous = digit;
        }
        return oneBack;
    }
};
