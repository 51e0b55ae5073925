# verdict: wrong-answer
# Compares each word only with the one before it, though anagrams may stand far apart.
class Solution:
    def groupAnagrams(self, strs):
        return [list(words) for _, words in groupby(strs, key=sorted)]
