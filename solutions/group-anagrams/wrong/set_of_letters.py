# verdict: wrong-answer
# Groups words by which letters they have, and not by how often each occurs.
class Solution:
    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            groups[frozenset(word)].append(word)
        return list(groups.values())
