"""The YAML files that an operator may replace, checked when the service starts."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from tripdesk_shared.errors import Invalid
from tripdesk_shared.text import decode

Model = TypeVar("Model", bound=BaseModel)


def read_file(path: Path, model: type[Model]) -> Model:
    try:
        # As strings, for the model to convert: YAML itself would read `15:00` as the number 900.
        content = yaml.load(decode(path.read_bytes()), yaml.BaseLoader)
        return model.model_validate(_without_blanks(content), extra="forbid")
    except ValidationError as error:
        causes = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise Invalid(f"{path}: {'; '.join(causes)}") from None
    except (yaml.YAMLError, Invalid) as error:
        raise Invalid(f"{path}: {error}") from None


def _without_blanks(node: object) -> object:
    if isinstance(node, dict):
        return {k: _without_blanks(v) for k, v in node.items() if v not in ("", "null", "~")}
    return [_without_blanks(item) for item in node] if isinstance(node, list) else node
