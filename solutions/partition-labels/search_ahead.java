// Stretch a piece until it holds the last copy of each of its letters.
class Solution {
    public List<Integer> partitionLabels(String s) {
        List<Integer> lengths = new ArrayList<>();
        int at = 0;
        while (at < s.length()) {
            int start = at, end = at;
            for (; at <= end; at++) {
                int last = s.length() - 1;
                while (s.charAt(last) != s.charAt(at)) last--;
                end = Math.max(end, last);
            }
            lengths.add(at - start);
        }
        return lengths;
    }
}
