"""Long lists come a page at a time, with a `Link` header to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Query, Request, Response
from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute, Session

from lanewise.api import LARGEST_ID

_Row = TypeVar("_Row")
Limit = Annotated[int, Query(ge=1, le=200)]


def link_next(request: Request, response: Response, **position: object) -> None:
    following = request.url.include_query_params(**position)
    response.headers["Link"] = f'<{following.path}?{following.query}>; rel="next"'


@dataclass
class Paginator:
    request: Request
    response: Response
    before: Annotated[int, Query(ge=1, le=LARGEST_ID, description="Only those with a lower id.")] = LARGEST_ID
    limit: Limit = 50

    def of(self, session: Session, query: Select[_Row], ids: InstrumentedAttribute[int]) -> Sequence[_Row]:
        """The newest first. Rows that arrive meanwhile shift no page."""
        rows = session.scalars(query.where(ids < self.before).order_by(ids.desc()).limit(self.limit + 1)).all()
        if len(rows) > self.limit:
            link_next(self.request, self.response, before=getattr(rows[self.limit - 1], ids.key))
        return rows[: self.limit]


PageDep = Annotated[Paginator, Depends()]
