class Interval:
    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end


class KataInterval(list):  # type: ignore[type-arg]
    """A pair, for a file that may read it by index or by name."""

    __slots__ = ("end", "start")
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, start: int, end: int) -> None:
        super().__init__((start, end))
        self.start = start
        self.end = end
