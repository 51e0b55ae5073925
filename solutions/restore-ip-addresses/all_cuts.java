// An address is fixed by the three gaps that get its dots. Try every three,
// and keep those that leave four legal numbers.
class Solution {
    public List<String> restoreIpAddresses(String s) {
        int n = s.length();
        List<String> found = new ArrayList<>();
        for (int a = 1; a < n; a++) {
            for (int b = a + 1; b < n; b++) {
                for (int c = b + 1; c < n; c++) {
                    if (isOctet(s, 0, a) && isOctet(s, a, b)
                            && isOctet(s, b, c) && isOctet(s, c, n)) {
                        found.add(String.join(".", s.substring(0, a), s.substring(a, b),
                                s.substring(b, c), s.substring(c)));
                    }
                }
            }
        }
        return found;
    }

    private boolean isOctet(String s, int start, int end) {
        // The length comes first, so that no long piece is ever copied.
        if (end - start > 3) return false;
        if (end - start == 1) return true;
        return s.charAt(start) != '0' && Integer.parseInt(s.substring(start, end)) <= 255;
    }
}
