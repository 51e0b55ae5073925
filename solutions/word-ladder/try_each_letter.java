// A word has only 25 changes for each of its places, however long the list is.
// Make them all, and keep those that are listed.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        List<String> level = List.of(beginWord);
        for (int length = 1; !level.isEmpty(); length++) {
            List<String> nextLevel = new ArrayList<>();
            for (String word : level) {
                if (word.equals(endWord)) return length;
                for (int at = 0; at < word.length(); at++) {
                    char[] letters = word.toCharArray();
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[at] = letter;
                        String changed = new String(letters);
                        if (unseen.remove(changed)) nextLevel.add(changed);
                    }
                }
            }
            level = nextLevel;
        }
        return 0;
    }
}
