"""Expert-parallel dispatch: what it should cost, and a real layer to hold that against."""

from .cost import dispatch_bytes

__all__ = ["dispatch_bytes"]
