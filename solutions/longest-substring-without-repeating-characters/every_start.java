// From each position, read on until a character repeats.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        int longest = 0;
        for (int start = 0; start < s.length(); start++) {
            Set<Character> seen = new HashSet<>();
            for (int end = start; end < s.length(); end++) {
                if (seen.contains(s.charAt(end))) break;
                seen.add(s.charAt(end));
            }
            longest = Math.max(longest, seen.size());
        }
        return longest;
    }
}
