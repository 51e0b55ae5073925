// Count the "(" and ")" still to be written. A ")" may come only while more of
// them are left, which means a pair is open. So no branch is a dead end.
class Solution {
    private final StringBuilder text = new StringBuilder();
    private final List<String> found = new ArrayList<>();

    public List<String> generateParenthesis(int n) {
        grow(n, n);
        return found;
    }

    private void grow(int opens, int closes) {
        if (closes == 0) {
            found.add(text.toString());
            return;
        }
        if (opens > 0) {
            text.append('(');
            grow(opens - 1, closes);
            text.setLength(text.length() - 1);
        }
        if (closes > opens) {
            text.append(')');
            grow(opens, closes - 1);
            text.setLength(text.length() - 1);
        }
    }
}
