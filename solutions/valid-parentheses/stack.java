// Each opening bracket is owed its partner, and the latest is paid first.
class Solution {
    public boolean isValid(String s) {
        Deque<Character> owed = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') owed.push(')');
            else if (bracket == '[') owed.push(']');
            else if (bracket == '{') owed.push('}');
            else if (owed.isEmpty() || owed.pop() != bracket) return false;
        }
        return owed.isEmpty();
    }
}
