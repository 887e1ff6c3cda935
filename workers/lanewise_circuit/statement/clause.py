"""What requirements and guarantees have in common."""

from pydantic import BaseModel, ConfigDict


class Clause(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    def implies(self, other: "Clause") -> bool:
        """Whether `other` holds wherever this does. In doubt, it does not."""
        return self == other
