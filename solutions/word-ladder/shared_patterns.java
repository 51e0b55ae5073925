// Two words are neighbours if they look the same with one letter hidden. Group
// them by those patterns, and search breadth first through the groups.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> groups = new HashMap<>();
        for (String word : wordList) {
            for (int at = 0; at < word.length(); at++) {
                groups.computeIfAbsent(hide(word, at), key -> new ArrayList<>())
                        .add(word);
            }
        }

        Set<String> seen = new HashSet<>(List.of(beginWord));
        List<String> level = List.of(beginWord);
        for (int length = 1; !level.isEmpty(); length++) {
            List<String> nextLevel = new ArrayList<>();
            for (String word : level) {
                if (word.equals(endWord)) return length;
                for (int at = 0; at < word.length(); at++) {
                    // A group is needed only once.
                    List<String> group = groups.remove(hide(word, at));
                    if (group == null) continue;
                    for (String other : group) {
                        if (seen.add(other)) nextLevel.add(other);
                    }
                }
            }
            level = nextLevel;
        }
        return 0;
    }

    private String hide(String word, int at) {
        return word.substring(0, at) + '*' + word.substring(at + 1);
    }
}
