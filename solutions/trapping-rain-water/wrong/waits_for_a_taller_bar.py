# verdict: wrong-answer
# Closes a pool only at a bar as tall as its left wall, so later pools are lost.
class Solution:
    def trap(self, height):
        water = pool = wall = 0
        for bar in height:
            if bar >= wall:
                water, pool, wall = water + pool, 0, bar
            else:
                pool += wall - bar
        return water
