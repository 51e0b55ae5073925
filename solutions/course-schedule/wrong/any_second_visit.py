# verdict: wrong-answer
# Takes any second visit for a cycle, though two routes may merely meet.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = defaultdict(list)
        for course, earlier in prerequisites:
            needs[course].append(earlier)

        def can_take(course, seen):
            if course in seen:
                return False
            seen.add(course)
            return all(can_take(earlier, seen) for earlier in needs[course])

        return all(can_take(course, set()) for course in range(numCourses))
