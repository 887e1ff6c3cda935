"""What a project, an image, a commit or a label may be called, in the API and in imported history."""

from typing import Annotated

from pydantic import StringConstraints

DEFAULT_IMAGE = "default"

ProjectName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$")]
ImageName = ProjectName
Commit = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_./-]{0,99}$")]
Label = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]{1,200}$")]
