# One image for the web processes and the workers. See docs/developers/hosting.md.
FROM python:3.11-slim-bookworm AS build
COPY . /source
# The development pins hold the others, and PostgreSQL's driver too.
RUN python -m venv /opt/fourtop \
    && /opt/fourtop/bin/pip install --no-cache-dir -c /source/requirements-dev.txt "/source[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/fourtop /opt/fourtop
RUN useradd --uid 10001 fourtop && install -d -o fourtop -m 700 /data
USER fourtop
ENV PATH="/opt/fourtop/bin:$PATH" FOURTOP_HOME=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["fourtop", "serve", "--lan"]
