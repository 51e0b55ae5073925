# verdict: wrong-answer
# Throws the whole window away at a letter that does not fit, though a match may begin inside it.
class Solution:
    def checkInclusion(self, s1, s2):
        wanted, window, size = Counter(s1), defaultdict(int), 0
        for letter in s2:
            if window[letter] == wanted[letter]:
                window.clear()
                size = 0
            if wanted[letter]:
                window[letter] += 1
                size += 1
            if size == len(s1):
                return True
        return False
