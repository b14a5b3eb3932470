FROM python:3.11-slim

RUN --mount=type=bind,target=/source,readwrite \
    pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --uid 10001 --no-create-home roundkeeper \
    && install --directory --owner roundkeeper --mode 700 /data

USER roundkeeper
# The database, its backups and an optional config.toml.
WORKDIR /data
VOLUME /data

ENTRYPOINT ["roundkeeper"]
CMD ["run"]
