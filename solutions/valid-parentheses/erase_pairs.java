// A valid string always has a pair with nothing inside, and stays valid without
// it. So erase such pairs until there are none.
class Solution {
    public boolean isValid(String s) {
        while (true) {
            String shorter = s.replace("()", "").replace("[]", "").replace("{}", "");
            if (shorter.equals(s)) return s.isEmpty();
            s = shorter;
        }
    }
}
