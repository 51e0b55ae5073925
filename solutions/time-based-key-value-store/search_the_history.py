# Times only rise, so each key's history is sorted as it grows. Find its first
# entry that is too late, and take the one before.
class TimeMap:
    def __init__(self) -> None:
        self.histories: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.histories.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.histories.get(key, [])
        low, high = 0, len(history)
        while low < high:
            middle = (low + high) // 2
            time, _ = history[middle]
            if time <= timestamp:
                low = middle + 1
            else:
                high = middle
        return history[low - 1][1] if low > 0 else ""
