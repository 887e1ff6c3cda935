"""The baseline for orchestration: a Celery task that commits one row."""

import os

from celery import Celery
from sqlalchemy import create_engine, text

app = Celery(broker=os.environ["BARE_REDIS_URL"])
app.conf.task_ignore_result = True
engine = create_engine(os.environ["BARE_DATABASE_URL"].replace("postgresql", "postgresql+psycopg", 1))


@app.task(name="commit_row")
def commit_row():
    with engine.begin() as connection:
        connection.execute(text("INSERT INTO bare VALUES (clock_timestamp())"))
