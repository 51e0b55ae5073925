class Node:
    def __init__(
        self,
        x: int = 0,
        next: "Node | None" = None,
        random: "Node | None" = None,
    ):
        self.val = int(x)
        self.next = next
        self.random = random
