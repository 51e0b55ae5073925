// The steps always end in a cycle, where a fast walker catches a slow one.
// If n is happy, that cycle is just 1.
class Solution {
    public boolean isHappy(int n) {
        int slow = n, fast = step(n);
        while (slow != fast) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

    private static int step(int number) {
        int total = 0;
        for (; number > 0; number /= 10) {
            int digit = number % 10;
            total += digit * digit;
        }
        return total;
    }
}
