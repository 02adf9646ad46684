# The same processes as `shop-assistant up`, one to a container. See docs/running.md.
x-shop: &shop
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://shop:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/shop
    REDIS_URL: redis://valkey:6379/0
    SHOP_PUBLIC_URL: ${SHOP_PUBLIC_URL:-http://127.0.0.1:8000}
    # Only Caddy and this machine can reach the web server.
    SHOP_TRUSTED_PROXIES: ${SHOP_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    SHOP_BACKUP_DIR: /backups
    SHOP_SECRET_KEY: ${SHOP_SECRET_KEY:-}
    SHOP_ALLOWED_HOSTS: ${SHOP_ALLOWED_HOSTS:-}
    SHOP_LOG_LEVEL: ${SHOP_LOG_LEVEL:-}
    SHOP_DATABASE_CONNECTIONS: ${SHOP_DATABASE_CONNECTIONS:-}
    SHOP_CHAT_MODEL: ${SHOP_CHAT_MODEL:-}
    SHOP_MODEL_PATIENCE: ${SHOP_MODEL_PATIENCE:-}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
    SHOP_EMBEDDING_MODEL: ${SHOP_EMBEDDING_MODEL:-}
    SHOP_EMBEDDING_BASE_URL: ${SHOP_EMBEDDING_BASE_URL:-}
    SHOP_EMBEDDING_API_KEY: ${SHOP_EMBEDDING_API_KEY:-}
    SHOP_LINE_API_URL: ${SHOP_LINE_API_URL:-}
    EMAIL_URL: ${EMAIL_URL:-}
    SHOP_EMAIL_FROM: ${SHOP_EMAIL_FROM:-}
  volumes:
    - data:/data
    - cache:/cache
    - ${SHOP_BACKUP_DIR:-backups}:/backups
  depends_on:
    migrate:
      condition: service_completed_successfully

services:
  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    # Statements and error details would put shoppers' words in the log.
    command: [postgres, --log_min_error_statement=panic, --log_error_verbosity=terse, --jit=off]
    shm_size: 256m
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shop]
      interval: 5s
      retries: 20

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s
      retries: 20

  migrate:
    <<: *shop
    restart: "no"
    command: [set_up]
    depends_on:
      postgres:
        condition: service_healthy
      valkey:
        condition: service_healthy

  web:
    <<: *shop
    command: [service, web, --host, 0.0.0.0, --port, "8000"]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *shop
    command: [service, worker]
    healthcheck: &answers_ping
      test: [CMD-SHELL, "celery --app shop_assistant inspect ping --timeout 5 | grep -q @$$(hostname)"]
      interval: 60s
      start_period: 60s

  bulk:
    <<: *shop
    command: [service, bulk]
    healthcheck: *answers_ping

  beat:
    <<: *shop
    command: [service, beat]

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${SHOP_PUBLIC_URL:-https://localhost}", --to, "web:8000"]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data
    depends_on:
      web:
        condition: service_healthy

volumes:
  backups:
  cache:
  caddy:
  data:
  postgres:
