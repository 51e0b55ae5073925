# verdict: wrong-answer
# Turns everything into the commonest letter of the whole string, though another may be commoner in
# the best stretch.
class Solution:
    def characterReplacement(self, s, k):
        kept = Counter(s).most_common(1)[0][0]
        left = others = 0
        for letter in s:
            others += letter != kept
            if others > k:
                others -= s[left] != kept
                left += 1
        return len(s) - left
