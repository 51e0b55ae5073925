# verdict: wrong-answer
# Multiplies the choices for each letter of t, without asking whether they come in order.
class Solution:
    def numDistinct(self, s, t):
        return prod(math.comb(s.count(letter), times) for letter, times in Counter(t).items())
