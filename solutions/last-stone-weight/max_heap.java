// A max-heap hands over the two heaviest stones, and finds the place for what
// is left of them.
class Solution {
    public int lastStoneWeight(int[] stones) {
        Queue<Integer> pile = new PriorityQueue<>(Comparator.reverseOrder());
        for (int stone : stones) pile.add(stone);
        while (pile.size() > 1) {
            int heaviest = pile.remove();
            int second = pile.remove();
            if (heaviest != second) pile.add(heaviest - second);
        }
        return pile.isEmpty() ? 0 : pile.peek();
    }
}
