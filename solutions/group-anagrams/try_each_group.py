# The words of a group are all anagrams of each other, so a new word need be
# compared only with the first of each.
class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        for word in strs:
            for group in groups:
                if are_anagrams(word, group[0]):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups


def are_anagrams(one: str, other: str) -> bool:
    return sorted(one) == sorted(other)
