# Build from the project's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/panout
COPY requirements.lock .
RUN /opt/panout/bin/pip install --no-cache-dir --no-deps --requirement requirements.lock
COPY . .
RUN /opt/panout/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
# Only the operator mounts a repository here, and it belongs to a user of the host.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git openssh-client \
    && rm -rf /var/lib/apt/lists/* \
    && git config --system safe.directory '*' \
    && useradd --create-home --uid 10001 panout \
    && install --directory --owner panout /var/cache/panout
COPY --from=build /opt/panout /opt/panout
ENV PATH=/opt/panout/bin:$PATH PANOUT_CACHE_DIR=/var/cache/panout
USER 10001
WORKDIR /home/panout
EXPOSE 8400
# The first start downloads the models.
HEALTHCHECK --interval=15s --start-period=10m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8400/readyz', timeout=5)"]
ENTRYPOINT ["panout"]
