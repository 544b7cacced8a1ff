# A hosted site. Put DOMAIN, FOURTOP_SECRET_KEY and POSTGRES_PASSWORD in `.env`: see docs/developers/hosting.md.
name: fourtop

x-fourtop: &fourtop
  build: .
  restart: unless-stopped
  init: true
  environment:
    FOURTOP_URL: https://${DOMAIN:?the site's name, such as cup.example.org}
    FOURTOP_SECRET_KEY: ${FOURTOP_SECRET_KEY:?50 or more random characters}
    FOURTOP_HSTS: ${FOURTOP_HSTS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    DATABASE_URL: postgres://fourtop:${POSTGRES_PASSWORD:?letters and digits}@postgres/fourtop
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web:
    <<: *fourtop
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      start_period: 60s

  worker:
    <<: *fourtop
    command: [fourtop, worker]

  # Gets and renews the certificate. Only this service can be reached from outside.
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fourtop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, fourtop]
      interval: 3s
      retries: 20

  # Nothing in it needs to be kept.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]

configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        reverse_proxy {
          dynamic a web 8000 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  data:
  postgres:
  certificates:
