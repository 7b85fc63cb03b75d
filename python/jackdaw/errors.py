"""What can go wrong. An Engine can still be used after any of these."""


class Error(Exception):
    """The base of the others."""


class RefusedError(Error, ValueError):
    """What was asked cannot be answered. `code` is the protocol's, such as "bad-move"."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason or self.code


class EngineError(Error):
    """The program could not start, failed, fell silent, or wrote what cannot be read."""
