from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs):
        buckets = defaultdict(list)
        for word in strs:
            freq = [0] * 26
            for ch in word:
                freq[ord(ch) - ord('a')] += 1
            sig = ''.join(map(str, freq))
            buckets[sig].append(word)
        return list(buckets.values())
