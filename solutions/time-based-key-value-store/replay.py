# Go through all that was stored under the key, and keep the last value that
# is not too late.
class TimeMap:
    def __init__(self) -> None:
        self.histories: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.histories.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        latest = ""
        for time, value in self.histories.get(key, []):
            if time <= timestamp:
                latest = value
        return latest
