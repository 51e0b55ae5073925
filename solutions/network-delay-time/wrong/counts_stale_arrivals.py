# verdict: wrong-answer
# Notes the time of every pop, even of a second arrival at a node that has heard.
class Solution:
    def networkDelayTime(self, times, n, k):
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        heard, arrivals = set(), [(0, k)]
        while arrivals:
            latest, node = heappop(arrivals)
            if node not in heard:
                heard.add(node)
                for target, delay in links[node]:
                    if target not in heard:
                        heappush(arrivals, (latest + delay, target))
        return latest if len(heard) == n else -1
