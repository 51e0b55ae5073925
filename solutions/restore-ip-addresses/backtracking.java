// Cut one legal number off the front at a time. With k numbers to go, a branch
// is worth following only if k to 3k digits remain.
class Solution {
    private final List<String> parts = new ArrayList<>();
    private final List<String> addresses = new ArrayList<>();

    public List<String> restoreIpAddresses(String s) {
        cut(s, 0);
        return addresses;
    }

    private void cut(String s, int start) {
        int digits = s.length() - start;
        int toGo = 4 - parts.size();
        if (digits < toGo || digits > 3 * toGo) return;
        if (toGo == 0) {
            addresses.add(String.join(".", parts));
            return;
        }
        int longest = s.charAt(start) == '0' ? 1 : Math.min(digits, 3);
        for (int end = start + 1; end <= start + longest; end++) {
            String part = s.substring(start, end);
            if (Integer.parseInt(part) > 255) break;
            parts.add(part);
            cut(s, end);
            parts.remove(parts.size() - 1);
        }
    }
}
