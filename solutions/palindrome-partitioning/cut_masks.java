// A partition is a yes or a no for each gap, so the masks of n - 1 bits cover
// them all. Bit i says to cut after letter i.
class Solution {
    public List<List<String>> partition(String s) {
        int last = 1 << (s.length() - 1);
        List<List<String>> found = new ArrayList<>();
        for (int mask = 0; mask < last; mask++) {
            int cuts = mask | last;  // the last letter always ends a piece
            List<String> pieces = new ArrayList<>();
            int start = 0;
            for (int end = 1; end <= s.length(); end++) {
                if ((cuts >> (end - 1) & 1) == 0) continue;
                String piece = s.substring(start, end);
                if (!isPalindrome(piece)) break;
                pieces.add(piece);
                start = end;
            }
            if (start == s.length()) found.add(pieces);
        }
        return found;
    }

    private boolean isPalindrome(String piece) {
        for (int low = 0, high = piece.length() - 1; low < high; low++, high--) {
            if (piece.charAt(low) != piece.charAt(high)) return false;
        }
        return true;
    }
}
