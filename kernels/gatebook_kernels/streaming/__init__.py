"""Run a transformers model whose weights stay on disk. See docs/streaming.md."""

from .checkpoint import StreamError
from .model import stream_model

__all__ = ["StreamError", "stream_model"]
