"""GitHub and GitLab behind one small interface."""

from lanewise.forges import ForgeKind
from lanewise_server.bot.forges.github import GitHub
from lanewise_server.bot.forges.gitlab import GitLab
from lanewise_server.bot.forges.interface import Forge

FORGES: dict[ForgeKind, type[Forge]] = {"github": GitHub, "gitlab": GitLab}
