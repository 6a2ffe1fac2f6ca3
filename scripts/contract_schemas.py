"""Prints the JSON schemas of the wire contracts, from which the web app's types are made."""

import importlib
import json
import pkgutil

from pydantic.json_schema import models_json_schema

from tripdesk_shared import contracts
from tripdesk_shared.contracts.common import Wire


def schemas_by_namespace() -> dict[str, object]:
    for module in pkgutil.iter_modules(contracts.__path__):
        importlib.import_module(f"{contracts.__name__}.{module.name}")
    # The planner has a namespace of its own, because its Leg is not a flight's.
    groups: dict[str, list[type[Wire]]] = {"Api": [], "Plan": []}
    for model in dict.fromkeys(descendants(Wire)):
        groups["Plan" if model.__module__.endswith(".planner") else "Api"].append(model)
    return {
        namespace: models_json_schema(
            [(model, "serialization") for model in models],
            ref_template="#/components/schemas/{model}",
        )[1]["$defs"]
        for namespace, models in groups.items()
    }


def descendants(parent: type[Wire]) -> list[type[Wire]]:
    return [model for child in parent.__subclasses__() for model in (child, *descendants(child))]


if __name__ == "__main__":
    print(json.dumps(schemas_by_namespace()))
