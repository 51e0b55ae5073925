# lists[i] holds the partitions of s[i:]. Each is a palindrome and then a
# partition of a shorter suffix, which is ready if we work from the right.
class Solution:
    def partition(self, s: str) -> list[list[str]]:
        n = len(s)
        lists: list[list[list[str]]] = [[] for _ in range(n + 1)]
        lists[n].append([])
        for start in reversed(range(n)):
            for end in range(start + 1, n + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    lists[start].extend([piece] + rest for rest in lists[end])
        return lists[0]
