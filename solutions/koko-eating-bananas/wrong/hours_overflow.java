// verdict: wrong-answer
// Counts the hours in an int, which wraps round and makes a low speed look fast enough.
class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int low = 1, high = Arrays.stream(piles).max().getAsInt();
        while (low <= high) {
            int speed = low + (high - low) / 2;
            int hours = 0;
            for (int pile : piles) hours += (pile - 1) / speed + 1;
            if (hours <= h) {
                high = speed - 1;
            } else {
                low = speed + 1;
            }
        }
        return low;
    }
}
