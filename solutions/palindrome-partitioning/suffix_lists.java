// lists[i] holds the partitions of s[i:]. Each is a palindrome and then a
// partition of a shorter suffix, which is ready if we work from the right.
class Solution {
    public List<List<String>> partition(String s) {
        int n = s.length();
        List<List<List<String>>> lists = new ArrayList<>();
        while (lists.size() <= n) lists.add(new ArrayList<>());
        lists.get(n).add(List.of());
        for (int start = n - 1; start >= 0; start--) {
            for (int end = start + 1; end <= n; end++) {
                String piece = s.substring(start, end);
                if (!isPalindrome(piece)) continue;
                for (List<String> rest : lists.get(end)) {
                    List<String> pieces = new ArrayList<>(rest.size() + 1);
                    pieces.add(piece);
                    pieces.addAll(rest);
                    lists.get(start).add(pieces);
                }
            }
        }
        return lists.get(0);
    }

    private boolean isPalindrome(String piece) {
        for (int low = 0, high = piece.length() - 1; low < high; low++, high--) {
            if (piece.charAt(low) != piece.charAt(high)) return false;
        }
        return true;
    }
}
