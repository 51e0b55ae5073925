// a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Add
// those two in the same way, until nothing is carried.
class Solution {
    public int getSum(int a, int b) {
        while (b != 0) {
            int carries = (a & b) << 1;
            a ^= b;
            b = carries;
        }
        return a;
    }
}
