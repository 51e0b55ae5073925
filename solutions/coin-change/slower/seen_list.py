# The totals that were reached are in a list, which `in` reads from the start.
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        seen, level, used = [0], [0], 0
        while level:
            if amount in level:
                return used
            following = []
            for total in level:
                for coin in coins:
                    if total + coin <= amount and total + coin not in seen:
                        seen.append(total + coin)
                        following.append(total + coin)
            level, used = following, used + 1
        return -1
