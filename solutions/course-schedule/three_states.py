# Only a cycle makes it impossible. A search has found one when it comes back
# to a course that is still on its path.
NEW, ON_PATH, CLEARED = range(3)


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        state = [NEW] * numCourses

        def can_take(course: int) -> bool:
            if state[course] != NEW:
                return state[course] == CLEARED
            state[course] = ON_PATH
            for earlier in needs[course]:
                if not can_take(earlier):
                    return False
            state[course] = CLEARED
            return True

        return all(can_take(course) for course in range(numCourses))
