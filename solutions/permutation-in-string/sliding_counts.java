// A window matches if its letter counts are those of s1. Each step lets one
// letter in and one out, so the counts are carried along.
class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int width = s1.length();
        int[] wanted = new int[26], window = new int[26];
        for (int at = 0; at < width; at++) wanted[s1.charAt(at) - 'a']++;

        for (int right = 0; right < s2.length(); right++) {
            window[s2.charAt(right) - 'a']++;
            if (right >= width) window[s2.charAt(right - width) - 'a']--;
            if (Arrays.equals(window, wanted)) return true;
        }
        return false;
    }
}
