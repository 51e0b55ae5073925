// Each bracket searches for its partner, past all that were crossed out.
class Solution {
    public boolean checkValidString(String s) {
        char[] left = s.toCharArray();
        for (int at = 0; at < left.length; at++) {
            if (left[at] == ')' && !take(left, '(', at, -1) && !take(left, '*', at, -1)) {
                return false;
            }
        }
        for (int at = 0; at < left.length; at++) {
            if (left[at] == '(' && !take(left, '*', at, 1)) return false;
        }
        return true;
    }

    private boolean take(char[] left, char wanted, int from, int step) {
        for (int at = from; at >= 0 && at < left.length; at += step) {
            if (left[at] == wanted) {
                left[at] = ' ';
                return true;
            }
        }
        return false;
    }
}
