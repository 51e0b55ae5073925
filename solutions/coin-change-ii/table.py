# ways[kinds][total] counts the ways to pay the total with the first `kinds`
# kinds of coin. A way has no coin of the last kind, or has one and maybe more.
class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [[0] * (amount + 1) for _ in range(len(coins) + 1)]
        ways[0][0] = 1
        for kinds, coin in enumerate(coins, start=1):
            for total in range(amount + 1):
                ways[kinds][total] = ways[kinds - 1][total]
                if total >= coin:
                    ways[kinds][total] += ways[kinds][total - coin]
        return ways[-1][amount]
