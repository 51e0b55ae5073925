// A place is reached if whole words spell the string up to it. From each such
// place, every piece that is a word reaches another.
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        Set<String> words = new HashSet<>(wordDict);
        int longest = 0;
        for (String word : words) longest = Math.max(longest, word.length());

        boolean[] isReached = new boolean[s.length() + 1];
        isReached[0] = true;
        for (int start = 0; start < s.length(); start++) {
            if (!isReached[start]) continue;
            int last = Math.min(start + longest, s.length());
            for (int end = start + 1; end <= last; end++) {
                isReached[end] |= words.contains(s.substring(start, end));
            }
        }
        return isReached[s.length()];
    }
}
