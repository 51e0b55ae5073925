# verdict: wrong-answer
# Marks a node only when it leaves the queue, so one that two others reach is copied twice.
class Solution:
    def cloneGraph(self, node):
        if not node:
            return None
        copies, done, waiting = {node: Node(node.val)}, set(), deque([node])
        while waiting:
            old = waiting.popleft()
            if old in done:
                continue
            done.add(old)
            for neighbor in old.neighbors:
                if neighbor not in done:
                    copies[neighbor] = Node(neighbor.val)
                    waiting.append(neighbor)
                copies[old].neighbors.append(copies[neighbor])
        return copies[node]
