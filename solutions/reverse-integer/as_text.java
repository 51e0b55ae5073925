// Reverses the digits as text. Digit strings of one length sort as their
// numbers do, so the limit is tested before any large number is made.
class Solution {
    public int reverse(int x) {
        String forwards = Integer.toString(x).replace("-", "");
        String digits = new StringBuilder(forwards).reverse().toString();
        if (digits.length() == 10 && digits.compareTo("2147483647") > 0) return 0;
        return x < 0 ? -Integer.parseInt(digits) : Integer.parseInt(digits);
    }
}
