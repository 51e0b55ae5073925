// verdict: wrong-answer
// Expects an overflow to change the sign, but a product can wrap round to the same one.
class Solution {
    public int reverse(int x) {
        int mirrored = 0;
        for (int rest = x; rest != 0; rest /= 10) mirrored = mirrored * 10 + rest % 10;
        return (mirrored < 0) == (x < 0) ? mirrored : 0;
    }
}
