"""A report as text, Markdown, JUnit or SARIF."""

from enum import StrEnum

from lanewise.formats.account import Account
from lanewise.formats.junit import as_junit
from lanewise.formats.markdown import as_markdown
from lanewise.formats.sarif import as_sarif
from lanewise.formats.text import as_text


class ReportFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JUNIT = "junit"
    SARIF = "sarif"


def render(account: Account, form: ReportFormat) -> str:
    match form:
        case ReportFormat.TEXT:
            return as_text(account.report)
        case ReportFormat.MARKDOWN:
            return as_markdown([account])
        case ReportFormat.JUNIT:
            return as_junit(account)
        case ReportFormat.SARIF:
            return as_sarif(account)
