# A course can never be started if it needs itself, directly or through others.
# Ask that of each course, with a search of its own.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)

        def needs_itself(course: int) -> bool:
            seen: set[int] = set()
            stack = [course]
            while stack:
                for earlier in needs[stack.pop()]:
                    if earlier not in seen:
                        seen.add(earlier)
                        stack.append(earlier)
            return course in seen

        return not any(needs_itself(course) for course in range(numCourses))
