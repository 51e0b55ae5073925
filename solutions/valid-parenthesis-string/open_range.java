// The numbers of brackets that could be open form an unbroken range, so its
// two ends are enough. A count below 0 is a dead choice, and is dropped.
class Solution {
    public boolean checkValidString(String s) {
        int fewest = 0, most = 0;
        for (int at = 0; at < s.length(); at++) {
            char symbol = s.charAt(at);
            fewest += symbol == '(' ? 1 : -1;
            most += symbol == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = Math.max(fewest, 0);
        }
        return fewest == 0;
    }
}
