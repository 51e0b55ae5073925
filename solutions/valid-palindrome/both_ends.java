// Read inwards from both ends, stepping over what does not count. Each turn
// takes one step, so one bounds check is enough.
class Solution {
    public boolean isPalindrome(String s) {
        int left = 0, right = s.length() - 1;
        while (left < right) {
            char first = Character.toLowerCase(s.charAt(left));
            char last = Character.toLowerCase(s.charAt(right));
            if (!Character.isLetterOrDigit(first)) {
                left++;
            } else if (!Character.isLetterOrDigit(last)) {
                right--;
            } else if (first != last) {
                return false;
            } else {
                left++;
                right--;
            }
        }
        return true;
    }
}
