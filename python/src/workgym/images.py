"""Screenshots for a model. These need the `images` extra."""

import base64
import io
from typing import TYPE_CHECKING

from PIL import Image

from .errors import UsageError
from .wire import Observation

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def decode(data: str) -> Image.Image:
    """Reads base64, or the data URL of an `image_url` part, as RGB."""
    return Image.open(io.BytesIO(base64.b64decode(data.rpartition(",")[2]))).convert("RGB")


def to_pil(observation: Observation) -> Image.Image:
    if "screenshot" not in observation:
        raise UsageError('The observation has no screenshot. Reset without observe={"screenshot": False}.')
    return decode(observation["screenshot"]["data"])


def to_array(observation: Observation) -> "NDArray[np.uint8]":
    """Height by width by 3."""
    import numpy as np

    return np.array(to_pil(observation), dtype=np.uint8)
