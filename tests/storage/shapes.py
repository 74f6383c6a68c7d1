"""The JSON shape of models as plain data, and what a later shape can no longer read of an earlier one.

A shape has, for each field, the literal values and the nested shapes that it may hold. Nested classes are
matched by what they hold, since their names are stored nowhere.
"""

import dataclasses
import json
from enum import Enum
from typing import Annotated, Literal, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

_OPEN_TYPES = (str, int, bool)


def describe(roots, words):
    """`roots` are groups of models by their stored names, and `words` are groups of bare names."""
    labels, shapes = {}, {}

    def label(model):
        if model not in labels:
            twins = sum(each.__name__ == model.__name__ for each in labels)
            labels[model] = model.__name__ + "'" * twins
            shapes[labels[model]] = shape = {}
            for name, annotation, required in _fields(model):
                shape[name] = {"required": True} if required else {}
                for slot, leaf in _leaves(annotation):
                    held = shape[name].setdefault(slot, [])
                    if (leaf := label(leaf) if slot == "shapes" else leaf) not in held:
                        held.append(leaf)
        return labels[model]

    return {
        "words": {group: sorted(set(names)) for group, names in words.items()},
        "roots": {group: {name: label(it[name]) for name in sorted(it)} for group, it in roots.items()},
        "shapes": shapes,
    }


def written(names):
    """An entry to a line."""

    def section(entries):
        return ",\n".join(f"{json.dumps(key)}: {json.dumps(it)}" for key, it in sorted(entries.items()))

    return "{" + ",\n".join(f'"{name}": {{\n{section(it)}\n}}' for name, it in names.items()) + "}"


def _fields(model):
    """Each one's key in JSON, its type, and whether a document must have it."""
    if issubclass(model, BaseModel):
        model.model_rebuild()
        return [
            (it.alias or name, it.annotation, it.is_required()) for name, it in model.model_fields.items()
        ]
    hints = get_type_hints(model)
    if dataclasses.is_dataclass(model):
        return [
            (it.name, hints[it.name], it.default is it.default_factory is dataclasses.MISSING)
            for it in dataclasses.fields(model)
        ]
    if is_typeddict(model):
        return [(name, hint, name in model.__required_keys__) for name, hint in hints.items()]
    return [  # a named tuple is saved as a list, so its order is what counts
        (f"{place}:{name}", hints[name], name not in model._field_defaults)
        for place, name in enumerate(model._fields)
    ]


def _leaves(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from (("values", each.value if isinstance(each, Enum) else each) for each in arguments)
    elif origin is Annotated:
        yield from _leaves(arguments[0])
    elif origin is dict:
        yield from ((f"key {slot}", leaf) for slot, leaf in _leaves(arguments[0]))
        yield from _leaves(arguments[1])
    elif origin:
        for each in arguments:
            yield from _leaves(each)
    elif annotation in _OPEN_TYPES:
        yield "types", annotation.__name__
    elif isinstance(annotation, type):
        if issubclass(annotation, Enum):
            yield from (("values", each.value) for each in annotation)
        elif "entries" in vars(annotation):  # a closed list of the rule language
            yield from (("shapes", each) for each in annotation.entries.values())
        elif (
            issubclass(annotation, BaseModel)
            or dataclasses.is_dataclass(annotation)
            or is_typeddict(annotation)
            or hasattr(annotation, "_fields")
        ):
            yield "shapes", annotation
    else:
        assert annotation is ..., f"the shape of {annotation!r} is unknown"


def losses(old, new):
    """What was stored under the `old` names and cannot be read under the `new`."""
    found, pairs = [], []
    for group, names in old["words"].items():
        found += [f"the {group} `{name}` is gone" for name in names if name not in new["words"][group]]
    for group, roots in old["roots"].items():
        for name, label in roots.items():
            if name in new["roots"][group]:
                pairs.append((label, new["roots"][group][name]))
            else:
                found.append(f"the {group} `{name}` is gone")
    for was, now in pairs:  # it grows as nested shapes are met
        before, after = old["shapes"][was], new["shapes"][now]
        found += _own_losses(was, before, after)
        for name in (each for each in before if each in after):
            for inner in before[name].get("shapes", ()):
                heir = _heir(inner, old["shapes"][inner], after[name].get("shapes", ()), new["shapes"])
                if heir is None:
                    found.append(f"{was}.{name} can no longer hold what was {inner}")
                elif (inner, heir) not in pairs:
                    pairs.append((inner, heir))
    return list(dict.fromkeys(found))


def _heir(label, shape, candidates, shapes):
    """The member of a union that comes nearest to reading a shape."""
    return min(
        candidates,
        key=lambda it: (len(list(_own_losses(label, shape, shapes[it]))), it != label),
        default=None,
    )


def _own_losses(label, before, after):
    for name, field in after.items():
        if field.get("required") and not before.get(name, {}).get("required"):
            yield f"{label}.{name} needs a default, since older documents may lack it"
    for name, field in before.items():
        if name not in after:
            yield f"the field {label}.{name} is gone"
            continue
        for part in ("", "key "):
            values, types = after[name].get(f"{part}values", ()), after[name].get(f"{part}types", ())
            for value in field.get(f"{part}values", ()):
                if value not in values and type(value).__name__ not in types:
                    yield f"{label}.{name} no longer takes the {part}value `{value}`"
