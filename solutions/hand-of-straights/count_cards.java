// The smallest card that is left must begin a straight, and so must each of
// its copies. Take all those straights at once.
class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> left = new TreeMap<>();
        for (int card : hand) left.merge(card, 1, Integer::sum);
        for (int first : left.keySet()) {
            int straights = left.get(first);
            if (straights == 0) continue;
            for (int card = first; card < first + groupSize; card++) {
                int count = left.getOrDefault(card, 0);
                if (count < straights) return false;
                left.put(card, count - straights);
            }
        }
        return true;
    }
}
