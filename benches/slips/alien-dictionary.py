from collections import defaultdict, deque


class Solution:
    def alienOrder(self, words: List[str]) -> str:
        after = defaultdict(set)
        indeg = {ch: 0 for w in words for ch in w}

        for w1, w2 in zip(words, words[1:]):
            for a, b in zip(w1, w2):
                if a != b:
                    after[a].add(b)
                    indeg[b] += 1
                    break
            else:
                if len(w1) > len(w2):
                    return ""

        ready = deque(ch for ch in indeg if indeg[ch] == 0)
        order = []
        while ready:
            ch = ready.popleft()
            order.append(ch)
            for nxt in after[ch]:
                indeg[nxt] -= 1
                if indeg[nxt] == 0:
                    ready.append(nxt)

        if len(order) < len(indeg):
            return ""
        return "".join(order)
