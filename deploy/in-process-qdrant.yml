# Runs without a Qdrant server: each policy-rag replica builds its own index from Postgres.
#
#   docker compose -f deploy/docker-compose.yml -f deploy/in-process-qdrant.yml up
services:
  policy-rag:
    environment:
      TRIPDESK_QDRANT_URL: ""
    depends_on: !override
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
  qdrant:
    profiles: [unused]
