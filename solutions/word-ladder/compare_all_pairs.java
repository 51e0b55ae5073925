// Words are nodes, and two that differ in one place share an edge. Find the
// edges by comparing every pair, and then search breadth first.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> neighbours = new HashMap<>();
        neighbours.put(beginWord, oneChangeFrom(beginWord, wordList));
        for (String word : wordList) neighbours.put(word, oneChangeFrom(word, wordList));

        Map<String, Integer> length = new HashMap<>();
        length.put(beginWord, 1);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(beginWord);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            for (String other : neighbours.get(word)) {
                if (!length.containsKey(other)) {
                    length.put(other, length.get(word) + 1);
                    queue.add(other);
                }
            }
        }
        return length.getOrDefault(endWord, 0);
    }

    private List<String> oneChangeFrom(String word, List<String> wordList) {
        List<String> found = new ArrayList<>();
        for (String other : wordList) {
            int differences = 0;
            for (int at = 0; at < word.length(); at++) {
                if (word.charAt(at) != other.charAt(at)) differences++;
            }
            if (differences == 1) found.add(other);
        }
        return found;
    }
}
