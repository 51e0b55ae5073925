// The first piece is any prefix that is a palindrome. Cut each one off in
// turn, and do the same with what is left.
class Solution {
    private final List<String> pieces = new ArrayList<>();
    private final List<List<String>> found = new ArrayList<>();

    public List<List<String>> partition(String s) {
        cut(s, 0);
        return found;
    }

    private void cut(String s, int start) {
        if (start == s.length()) {
            found.add(new ArrayList<>(pieces));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) {
            if (isPalindrome(s, start, end - 1)) {
                pieces.add(s.substring(start, end));
                cut(s, end);
                pieces.remove(pieces.size() - 1);
            }
        }
    }

    private static boolean isPalindrome(String s, int first, int last) {
        for (; first < last; first++, last--) {
            if (s.charAt(first) != s.charAt(last)) return false;
        }
        return true;
    }
}
