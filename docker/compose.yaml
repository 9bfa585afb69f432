# Neo4j with Browser, the monitor and the viewer. See docker/README.md.
name: wvt

x-wvt: &wvt
  image: wvt:local
  pull_policy: never  # it is built here, and a public image of that name would be a stranger's
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-login: &login
  NEO4J_URI: bolt://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in docker/.env, as docker/README.md shows}

# At one path everywhere, since the graph names media files by their paths.
x-inbox: &inbox ${WVT_INBOX:-./inbox}:/inbox:ro

services:
  neo4j:
    image: neo4j:5.26
    restart: unless-stopped
    stop_grace_period: 2m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in docker/.env, as docker/README.md shows}
      NEO4J_server_bolt_advertised__address: 127.0.0.1:${BOLT_PORT:-7687}
      NEO4J_server_memory_heap_max__size: ${HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${PAGE_CACHE:-1g}
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      # Browser calls other hosts even with telemetry off.
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:
        ws://127.0.0.1:${BOLT_PORT:-7687} ws://localhost:${BOLT_PORT:-7687};
        frame-ancestors 'none'
    ports:
      - 127.0.0.1:${BROWSER_PORT:-7474}:7474
      - 127.0.0.1:${BOLT_PORT:-7687}:7687
    volumes: ["graph:/data"]
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474"]
      interval: 10s
      start_period: 5m

  monitor:
    <<: *wvt
    build: {context: .., dockerfile: docker/Dockerfile}
    command: monitor --watch /inbox ${MONITOR_OPTIONS:-}
    environment:
      <<: *login
      WVT_WEBHOOK: ${WVT_WEBHOOK:-}
    volumes: ["workspace:/workspace", *inbox]
    networks: [default, dask]
    stop_grace_period: 1m
    depends_on:
      neo4j: {condition: service_healthy}
    healthcheck:
      test: [CMD, wvt, status]
      interval: 1m
      start_period: 30s

  viewer:
    <<: *wvt
    command: serve --host 0.0.0.0 --port 8750
    environment:
      <<: *login
      WVT_TOKEN: ${WVT_TOKEN:?set it in docker/.env, as docker/README.md shows}
    ports: ["127.0.0.1:${VIEWER_PORT:-8750}:8750"]
    volumes: ["workspace:/workspace:ro", *inbox]
    depends_on:
      neo4j: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import os, urllib.request as r;
          r.build_opener(r.ProxyHandler({})).open(r.Request('http://127.0.0.1:8750/api/status',
          headers={'Authorization': 'Bearer ' + os.environ['WVT_TOKEN']}))
      start_period: 30s

  scheduler:
    <<: *wvt
    profiles: [dask]
    entrypoint: [dask, scheduler, --no-dashboard]
    networks: [dask]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8786))"]

  worker:
    <<: *wvt
    profiles: [dask]
    entrypoint: [dask, worker, "tcp://scheduler:8786", --nthreads=1, --no-dashboard]
    volumes: [*inbox]
    networks: [dask]
    depends_on:
      scheduler: {condition: service_healthy}
    deploy:
      replicas: ${WORKERS:-2}

networks:
  # Dask runs any code it is sent and asks for no password, so only the monitor can reach it.
  dask:
    internal: true

volumes:
  graph:
  workspace:
