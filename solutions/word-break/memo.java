// Cut off each word that fits at the front, and ask the same of the rest. The
// answer for each place is remembered, failures too.
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        return canFinish(0, s, wordDict, new Boolean[s.length()]);
    }

    private boolean canFinish(int start, String s, List<String> wordDict, Boolean[] memo) {
        if (start == s.length()) return true;
        if (memo[start] != null) return memo[start];
        for (String word : wordDict) {
            if (s.startsWith(word, start) && canFinish(start + word.length(), s, wordDict, memo)) {
                memo[start] = true;
                return true;
            }
        }
        memo[start] = false;
        return false;
    }
}
