# verdict: wrong-answer
# Fixes a node's time when it is first pushed, so a quicker detour is ignored.
class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        seen, arrivals = {k}, [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            for target, delay in links[node]:
                if target not in seen:
                    seen.add(target)
                    heappush(arrivals, (time + delay, target))
        return time if len(seen) == n else -1
