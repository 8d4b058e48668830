# Put ERRAND_API_KEY and the other secrets in .env first. docs/deployment.md has the steps.
name: errand

x-errand: &errand
  build: .
  restart: unless-stopped
  env_file:
    - { path: .env, required: false }
  environment:
    REDIS_URL: redis://redis:6379
    ERRAND_CONFIG: /app/errand.yaml
    HOST: 0.0.0.0
    PORT: "8080"
    ERRAND_API_KEY:
    ERRAND_WEBHOOK_SECRET:
    ERRAND_SECRET_KEY:
    OPENROUTER_API_KEY:
  configs:
    - { source: errand, target: /app/errand.yaml }
  networks: [default, storage]
  depends_on:
    redis: { condition: service_healthy }
  # worker.shutdown_timeout_s, plus time to requeue runs.
  stop_grace_period: 75s

services:
  api:
    <<: *errand
    command: [api]
    ports: ["127.0.0.1:${PORT:-8080}:8080"]

  worker:
    <<: *errand
    command: [worker]

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command: >-
      redis-server --appendonly yes --appendfsync always
      --maxmemory ${ERRAND_REDIS_MAXMEMORY:-1gb} --maxmemory-policy noeviction
    volumes: [redis-data:/data]
    networks: [storage]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 5m

  # The official Notion MCP server, shared by all workers. Use it with ERRAND_CONFIG=docker/errand.notion.yaml.
  notion:
    profiles: [notion]
    image: node:26-alpine
    user: node
    init: true
    restart: unless-stopped
    command: npx --yes @notionhq/notion-mcp-server@2.7.0 --transport http --host 0.0.0.0 --port 3000
    environment:
      NOTION_TOKEN:
      AUTH_TOKEN: ${NOTION_MCP_AUTH_TOKEN:-}

configs:
  errand:
    file: ${ERRAND_CONFIG:-docker/errand.yaml}

networks:
  # Only Errand can reach Redis.
  storage: { internal: true }

volumes:
  redis-data:
