# Each word's key is searched for in a list of all the keys so far.
class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        keys: list[str] = []
        groups: list[list[str]] = []
        for word in strs:
            key = "".join(sorted(word))
            if key not in keys:
                keys.append(key)
                groups.append([])
            groups[keys.index(key)].append(word)
        return groups
