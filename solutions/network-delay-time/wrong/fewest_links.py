# verdict: wrong-answer
# Fixes a node's time when a breadth-first search first reaches it, though a way with more links may
# be quicker.
class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        heard, queue = {k: 0}, [k]
        for node in queue:
            for target, delay in links[node]:
                if target not in heard:
                    heard[target] = heard[node] + delay
                    queue.append(target)
        return max(heard.values()) if len(heard) == n else -1
