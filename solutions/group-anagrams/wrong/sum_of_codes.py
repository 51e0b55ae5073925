# verdict: wrong-answer
# Groups words by the sum of their letters' codes, which different letters can share.
class Solution:
    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            groups[sum(map(ord, word))].append(word)
        return list(groups.values())
