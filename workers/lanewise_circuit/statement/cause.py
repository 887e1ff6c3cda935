"""Why a check is undecided. Programs read this; `reason` is for people."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from lanewise_circuit.statement.case import SideName
from lanewise_circuit.statement.described import describe_fields


class CauseKind(StrEnum):
    TIME = "out_of_time"
    MEMORY = "out_of_memory"
    LIMIT = "past_a_limit"
    TOO_HARD = "too_hard"
    INSTRUCTION = "unsupported_instruction"
    UNMODELLED = "not_modelled"
    UNDEFINED = "undefined_value"
    UNSAFE = "not_memory_safe"
    FEATURE = "undeclared_feature"
    CONVENTION = "calling_convention"
    LINK = "depends_on_the_link"
    STAND_IN = "stand_in"
    STATIC_STATE = "static_state"
    NOT_RELEASED = "not_released"
    LENGTH = "returned_length"
    FORMULA = "formula_has_no_value"
    INDUCTION = "no_induction"
    PART = "part"
    NOT_RUN = "not_run"


class Cause(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_extra=describe_fields)

    kind: CauseKind
    side: SideName | None = None
    """Whose code it lies in."""
    location: str | None = None
    """Such as `compress10+0x1c`."""
    instruction: str | None = None
    file: str | None = None
    line: int | None = None
    cancelled: bool | None = None
    """With `not_run`. It is no kind of its own, since a released client refuses a report with a kind that is new."""

    @property
    def is_transient(self) -> bool:
        """Another try might do better, so the answer is not to be reused."""
        return self.kind in (CauseKind.TIME, CauseKind.MEMORY)

    @property
    def binds_every_route(self) -> bool:
        """It lies in the machine code or in the statement, which a proof about the source does not see."""
        return self.kind in (
            CauseKind.FEATURE,
            CauseKind.CONVENTION,
            CauseKind.LINK,
            CauseKind.STAND_IN,
            CauseKind.STATIC_STATE,
            CauseKind.NOT_RELEASED,
            CauseKind.LENGTH,
            CauseKind.INDUCTION,
        )
