# verdict: wrong-answer
# Reaches each node by the cheapest single link, as for a spanning tree, and not by the quickest
# whole way.
class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        heard, heap = {}, [(0, k, 0)]
        while heap:
            _, node, time = heappop(heap)
            if node not in heard:
                heard[node] = time
                for target, delay in links[node]:
                    heappush(heap, (delay, target, time + delay))
        return max(heard.values()) if len(heard) == n else -1
