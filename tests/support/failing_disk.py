"""A disk that fails at a chosen step."""

import errno
import io
import os
import stat
from contextlib import contextmanager

import pytest

FAILURES = ("once", "for good", "sudden stop")


class SuddenStop(BaseException):
    """The process is gone: nothing that it tries after this reaches the disk."""


class Disk:
    def __init__(self, fails_at=None, failure="once"):
        self.fails_at, self.failure = fails_at, failure
        self.steps = []

    @property
    def failed(self):
        return len(self.steps) > self.fails_at

    def step(self, name):
        number = len(self.steps)
        self.steps.append(name)
        if self.fails_at is None or number < self.fails_at:
            return
        if self.failure == "sudden stop":
            raise SuddenStop
        if self.failure == "for good" or number == self.fails_at:
            raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def in_use(self):
        real_open = io.open

        def opened(file, mode="r", *args, **options):
            if "r" in mode:
                return real_open(file, mode, *args, **options)
            self.step("create")
            return _File(real_open(file, mode, *args, **options), self)

        def synced(descriptor):
            self.step("sync folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "sync")

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(io, "open", opened)
            patch.setattr(os, "fsync", synced)
            for name in ("replace", "rename", "unlink"):
                patch.setattr(os, name, self._watched(name))
            yield self

    def _watched(self, name):
        real = getattr(os, name)

        def call(path, *args, **options):
            if not str(path).endswith(".lock"):
                self.step(name)
            return real(path, *args, **options)

        return call


class _File:
    """A write that fails leaves half of its data behind."""

    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def write(self, data):
        half = len(data) // 2
        self.file.write(data[:half])
        self.disk.step("write")
        self.file.write(data[half:])

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.file.close()
