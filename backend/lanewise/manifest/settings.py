"""A file of settings that kernels share. It is merged into each manifest before anything else reads that."""

import posixpath
from collections.abc import Sequence
from typing import Any

from lanewise.errors import BadInput, Problem
from lanewise.manifest.fields import KeyFault, suggest

Toml = dict[str, Any]

_TABLES = ("variants", "layouts")
_PATHS = ("source", "include")
_JOINED = (*_PATHS, "cflags", "features")
_MERGED = ("defines", "globals")
_NOT_SHARED = {"variants": ("args", "assembly", "jasmin", "source_macros"), "layouts": ("layout",)}


class Settings:
    def __init__(self, path: str, written: str, table: Toml) -> None:
        """`written` is how the manifest names the file."""
        self.path, self._folder = path, posixpath.dirname(written)
        for key, named in table.items():
            if key not in _TABLES:
                raise self._fault(key, f"unknown key; {suggest(key, list(_TABLES))}")
            if not isinstance(named, dict) or not all(isinstance(each, dict) for each in named.values()):
                raise self._fault(key, f"write tables, such as [{key}.NAME]")
            for name, each in named.items():
                if own := next((inner for inner in _NOT_SHARED[key] if inner in each), None):
                    raise self._fault(f"{key}.{name}.{own}", "cannot be shared; write it in the kernel's manifest")
        self._variants: dict[str, Toml] = table.get("variants", {})
        self._layouts: dict[str, Toml] = table.get("layouts", {})
        self._origins: dict[tuple[str, ...], str] = {}
        """For each key of the manifest that came from here alone, its key here."""

    def _fault(self, key: str, message: str) -> BadInput:
        return BadInput(Problem(file=self.path, key=key, message=message))

    def applied(self, manifest: Toml) -> Toml:
        """What is not of the right kind is left as it is, for the manifest's own validation to name."""
        variants = manifest.get("variants")
        if not isinstance(variants, dict):
            return manifest
        merged = {name: self._variant(name, own) if isinstance(own, dict) else own for name, own in variants.items()}
        return manifest | {"variants": merged}

    def origin(self, steps: Sequence[str | int]) -> str | None:
        """Of the manifest's key at these steps, if this file wrote it."""
        names = tuple(map(str, steps))
        return self._origins.get(names[:3]) or self._origins.get(names[:5])

    def _variant(self, name: str, own: Toml) -> Toml:
        merged = dict(own)
        for key, shared in self._variants.get(name, {}).items():
            shared = [*map(self._from_manifest, _listed(shared))] if key in _PATHS else shared
            if key not in own:
                merged[key] = shared
                self._origins["variants", name, key] = f"variants.{name}.{key}"
            elif key in _JOINED:
                merged[key] = [*_listed(shared), *_listed(own[key])]
            elif key in _MERGED and isinstance(shared, dict) and isinstance(own[key], dict):
                merged[key] = shared | own[key]
        if isinstance(own.get("args"), dict):
            merged["args"] = {array: self._use(name, array, use) for array, use in own["args"].items()}
        return merged

    def _use(self, variant: str, array: str, own: Any) -> Any:
        if not isinstance(own, dict) or not isinstance(name := own.get("layout"), str):
            return own
        if name not in self._layouts:
            fix = suggest(name, list(self._layouts))
            raise KeyFault(f"variants.{variant}.args.{array}.layout", f"the settings have no layout `{name}`; {fix}")
        for key in self._layouts[name].keys() - own.keys():
            self._origins["variants", variant, "args", array, key] = f"layouts.{name}.{key}"
        return self._layouts[name] | own

    def _from_manifest(self, path: Any) -> Any:
        return posixpath.normpath(posixpath.join(self._folder, path)) if isinstance(path, str) and path else path


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
