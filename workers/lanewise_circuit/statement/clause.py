"""What requirements and guarantees have in common."""

from pydantic import BaseModel, ConfigDict

from lanewise_circuit.statement.described import describe_fields


class Clause(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=describe_fields)

    def implies(self, other: "Clause") -> bool:
        """Whether `other` holds wherever this does. In doubt, it does not."""
        return self == other
