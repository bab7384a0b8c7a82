"""Weight streaming from safetensors. These names serve the weight-stream gate and may change."""

from ._checkpoint import Checkpoint, StreamError, find_checkpoint, open_checkpoint
from ._generate import Shape, generate_checkpoint
from ._lora import Adapters, Trained
from ._model import StreamedModel
from ._peers import LoadedModel, MappedModel, load_offloaded, load_resident
from ._plan import SHARINGS, Sharing, SlotPlan, Traffic
from ._predict import Prediction, predict
from ._staging import ReadPlan
from ._trace import CAUSES, Stall, Trace

__all__ = [
    "CAUSES",
    "SHARINGS",
    "Adapters",
    "Checkpoint",
    "LoadedModel",
    "MappedModel",
    "Prediction",
    "ReadPlan",
    "Shape",
    "Sharing",
    "SlotPlan",
    "Stall",
    "StreamError",
    "StreamedModel",
    "Trace",
    "Traffic",
    "Trained",
    "find_checkpoint",
    "generate_checkpoint",
    "load_offloaded",
    "load_resident",
    "open_checkpoint",
    "predict",
]
