name: tripdesk
include:
  - deploy/docker-compose.yml
