// Count each letter up for s and down for t. Anagrams leave only zeros.
class Solution {
    public boolean isAnagram(String s, String t) {
        int[] surplus = new int[26];
        for (int at = 0; at < s.length(); at++) surplus[s.charAt(at) - 'a']++;
        for (int at = 0; at < t.length(); at++) surplus[t.charAt(at) - 'a']--;
        return Arrays.stream(surplus).allMatch(count -> count == 0);
    }
}
