# Copy deploy/env.example to .env and fill it in, then: docker compose up --build --detach
name: panout

x-service: &service
  # No `image`: services that build one tag at once collide. They still share every layer.
  build: { context: ., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  # git leaves background processes, which something has to reap.
  init: true
  stop_grace_period: 45s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The secrets that sources.toml and policy.toml name by variable.
  env_file: [{ path: deploy/config/secrets.env, required: false }]
  environment: &settings
    PANOUT_DATABASE_URL: postgresql://panout:${POSTGRES_PASSWORD:?set it in .env}@postgres/panout
    PANOUT_NATS_URL: nats://panout:${NATS_PASSWORD:?set it in .env}@nats:4222
    PANOUT_PUBLIC_URL: ${PANOUT_PUBLIC_URL:-http://127.0.0.1:8400}
    PANOUT_POLICY: /etc/panout/policy.toml
    PANOUT_SOURCES: /etc/panout/sources.toml
    PANOUT_PRIVATE_HOSTS: ${PANOUT_PRIVATE_HOSTS:-}
    PANOUT_GITHUB_API_URL: ${PANOUT_GITHUB_API_URL:-}
  volumes:
    - ./deploy/config:/etc/panout:ro
    - cache:/var/cache/panout
    # For git sources: clones to read, and a key with its known_hosts.
    - ${REPOSITORIES:-repositories}:/repositories:ro
    - ${SSH_FOLDER:-ssh}:/home/panout/.ssh:ro
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }

x-check: &check { interval: 10s, timeout: 5s, retries: 6 }

services:
  api:
    <<: *service
    command: serve api --host 0.0.0.0 --port 8400
    environment:
      <<: *settings
      PANOUT_OWNER_TOKEN: ${PANOUT_OWNER_TOKEN:?set it in .env}
      # Prometheus scrapes this port, which needs no token and is not published.
      PANOUT_METRICS_PORT: 8401
      # A proxy on this host arrives from the network's gateway. With "*", a client could choose
      # its own address, and so escape the limit on sign-ins.
      FORWARDED_ALLOW_IPS: ${PROXY_ADDRESS:-172.29.84.1}
    ports: ["127.0.0.1:8400:8400"]
  ledger: { <<: *service, command: serve ledger --host 0.0.0.0 --port 8400 }
  evidence: { <<: *service, command: serve evidence --host 0.0.0.0 --port 8400 }
  scorer: { <<: *service, command: serve scorer --host 0.0.0.0 --port 8400 }
  review: { <<: *service, command: serve review --host 0.0.0.0 --port 8400 }
  watchdog: { <<: *service, command: serve watchdog --host 0.0.0.0 --port 8400 }

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: -c max_connections=300 -c shared_buffers=256MB -c random_page_cost=1.1
    shm_size: 512mb
    environment:
      POSTGRES_USER: panout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck: { <<: *check, test: [CMD, pg_isready, -h, 127.0.0.1, -U, panout] }

  nats:
    image: nats:2.11-alpine
    restart: unless-stopped
    command: --config /etc/panout/nats.conf --store_dir /data --http_port 8222
    environment:
      # NATS parses a variable as configuration, so the quotes keep any password a string.
      NATS_PASSWORD: '"${NATS_PASSWORD:?set it in .env}"'
      NATS_PLS_PASSWORD: '"${NATS_PLS_PASSWORD:?set it in .env}"'
    volumes: ["./deploy/nats.conf:/etc/panout/nats.conf:ro", "nats:/data"]
    # PLS publishes here.
    ports: ["${NATS_ADDRESS:-127.0.0.1}:4222:4222"]
    healthcheck: { <<: *check, test: [CMD, wget, -qO-, "http://127.0.0.1:8222/healthz"] }

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    # For the links in pages.
    environment:
      PANOUT_PUBLIC_URL: ${PANOUT_PUBLIC_URL:-http://127.0.0.1:8400}
      GRAFANA_URL: ${GRAFANA_URL:-http://127.0.0.1:3000}
    volumes: ["./deploy/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    healthcheck: { <<: *check, test: [CMD, wget, -qO-, "http://127.0.0.1:9090/-/ready"] }

  alertmanager:
    image: prom/alertmanager:v0.28.1
    restart: unless-stopped
    command: --config.file=/etc/alertmanager/${ON_CALL_KIND:-webhook}.yml --storage.path=/alertmanager
    environment:
      # Alertmanager reads the secret. This copy makes Compose insist on it, and notice a change.
      ON_CALL_WEBHOOK_URL: ${ON_CALL_WEBHOOK_URL:?set it in .env, or nobody can be paged}
    volumes: ["./deploy/alertmanager:/etc/alertmanager:ro", "alertmanager:/alertmanager"]
    secrets: [on_call_url]
    healthcheck: { <<: *check, test: [CMD, wget, -qO-, "http://127.0.0.1:9093/-/ready"] }

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in .env}
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    healthcheck: { <<: *check, test: [CMD, wget, -qO-, "http://127.0.0.1:3000/api/health"] }

networks:
  default:
    ipam: { config: [{ subnet: "${NETWORK:-172.29.84.0/24}" }] }

secrets:
  on_call_url: { environment: ON_CALL_WEBHOOK_URL }

volumes:
  { postgres: {}, nats: {}, cache: {}, prometheus: {}, alertmanager: {}, grafana: {}, repositories: {}, ssh: {} }
