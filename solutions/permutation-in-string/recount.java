// Two strings are orders of each other if their letter counts agree. Count each
// window from scratch.
class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] wanted = countLetters(s1);
        int width = s1.length();
        for (int at = 0; at + width <= s2.length(); at++) {
            if (Arrays.equals(countLetters(s2.substring(at, at + width)), wanted)) return true;
        }
        return false;
    }

    private static int[] countLetters(String text) {
        int[] counts = new int[26];
        for (int at = 0; at < text.length(); at++) counts[text.charAt(at) - 'a']++;
        return counts;
    }
}
