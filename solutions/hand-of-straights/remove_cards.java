// The smallest card that is left must begin a straight, so take that one out.
class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        List<Integer> cards = new ArrayList<>();
        for (int card : hand) cards.add(card);
        Collections.sort(cards);
        while (!cards.isEmpty()) {
            int first = cards.get(0);
            for (int card = first; card < first + groupSize; card++) {
                int at = cards.indexOf(card);
                if (at < 0) return false;
                cards.remove(at);
            }
        }
        return true;
    }
}
