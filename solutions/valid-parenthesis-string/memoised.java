// All that the rest of the string needs to know is how many brackets are open.
class Solution {
    public boolean checkValidString(String s) {
        return canFinish(0, 0, s, new Boolean[s.length()][s.length()]);
    }

    private boolean canFinish(int at, int depth, String s, Boolean[][] memo) {
        if (depth < 0) return false;
        if (at == s.length()) return depth == 0;
        if (memo[at][depth] != null) return memo[at][depth];
        char symbol = s.charAt(at);
        memo[at][depth] = (symbol != ')' && canFinish(at + 1, depth + 1, s, memo))
                || (symbol == '*' && canFinish(at + 1, depth, s, memo))
                || (symbol != '(' && canFinish(at + 1, depth - 1, s, memo));
        return memo[at][depth];
    }
}
