"""A lock that the child of a fork never waits for."""

import os
import threading


class ProcessLock:
    """A lock for each process. A thread that held the parent's does not exist in the child, and cannot release it."""

    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}

    def own(self) -> threading.Lock:
        return self._locks.setdefault(os.getpid(), threading.Lock())

    def intact(self, name: str) -> threading.Lock:
        """The same, unless the fork may have left the object half changed."""
        if any(lock.locked() for process, lock in self._locks.copy().items() if process != os.getpid()):
            raise ValueError(f"{name}: another thread was using it when the process forked")
        return self.own()
