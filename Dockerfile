# bgsage has Linux wheels for x86-64 only.
FROM --platform=linux/amd64 python:3.11-slim

# FriBiDi lets Pillow draw right-to-left names.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY bots bots
COPY engine engine
COPY render render
COPY storage storage
RUN python -m compileall -q . \
    && useradd --system --uid 10001 barpoint \
    && install -d -o barpoint /data

USER barpoint
# With IN_BARPOINT_IMAGE, the bot refuses to keep games in /data unless a volume is mounted there.
ENV DATABASE_URL=sqlite:////data/barpoint.db PORT=8080 IN_BARPOINT_IMAGE=1
EXPOSE 8080
HEALTHCHECK --start-period=20s \
    CMD python -c "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"
ENTRYPOINT ["python", "-m", "bots"]
CMD ["run"]
