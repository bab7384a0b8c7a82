"""A streamed model's `save_pretrained`. Transformers overwrites the settings before it meets a weight."""

import weakref
from types import MethodType
from typing import Any

from .checkpoint import StreamError
from .tensor import StreamedTensor


class Saving:
    """It holds the model weakly, so that dropping the model frees it at once."""

    def __init__(self, model: Any) -> None:
        self._model = weakref.ref(model)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if (model := self._model()) is None:
            raise StreamError("The weights are streamed from the checkpoint, and cannot be saved.")
        if not model._hf_peft_config_loaded:  # Or else only the adapter is saved.
            for tensor in (kwargs.get("state_dict") or model.state_dict()).values():
                if isinstance(tensor, StreamedTensor):
                    raise tensor.refusal()
        return type(model).save_pretrained(model, *args, **kwargs)

    def __deepcopy__(self, memo: dict[int, Any]) -> MethodType:
        copy = memo[id(self._model())]  # Its weights are ordinary ones.
        return MethodType(type(copy).save_pretrained, copy)
