# One server: the app, PostgreSQL, and Caddy for HTTPS. Settings come from .env. See docs/deployment.md.
name: quarter-section

x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local

services:
  app:
    <<: *service
    build:
      context: .
      dockerfile: server/deploy/Dockerfile
    env_file: .env
    environment:
      APP_MODE: production
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
      BACKUP_DIR: /backups
      DATABASE_URL: postgresql://quarter_section:${POSTGRES_PASSWORD:?Set it in .env}@postgres:5432/quarter_section
      TRUSTED_PROXIES: &caddy-address 172.30.83.2
    volumes:
      - documents:/data
      # A folder on another disk, if .env names one. A backup bucket is used in place of either.
      - ${BACKUP_DIR:-backups}:/backups
    tmpfs:
      - /tmp
    read_only: true
    cap_drop: [ALL]
    init: true
    # Requests get 10 s to finish, and then a mail that is being sent gets the rest.
    stop_grace_period: 45s
    depends_on:
      postgres:
        condition: service_healthy
    networks: [edge, database, scanner]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: quarter_section
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that the image runs while it first sets up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=quarter_section]
      interval: 5s
      start_period: 60s
    networks: [database]

  caddy:
    <<: *service
    image: caddy:2
    # Caddy would take a slash at the end of APP_URL for a path, and serve only that one page.
    command: [sh, -c, 'APP_URL="$${APP_URL%/}" exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile']
    environment:
      APP_URL: ${APP_URL:?Set it in .env}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./server/deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      edge:
        ipv4_address: *caddy-address

  clamav:
    <<: *service
    # Unlike clamav/clamav, this is also built for ARM.
    image: clamav/clamav-debian:1.4
    profiles: [clamav]
    volumes:
      - ./server/deploy/clamd.conf:/etc/clamav/clamd.conf:ro
      - signatures:/var/lib/clamav
    tmpfs:
      # clamd copies each document here, unencrypted, to scan it.
      - /tmp:mode=1777
    networks: [scanner]

networks:
  edge:
    # Over IPv4 alone, Docker would show every IPv6 visitor to Caddy as one address.
    enable_ipv6: true
    ipam:
      config:
        # Caddy's address lies outside the range that other containers are given.
        - subnet: 172.30.83.0/24
          ip_range: 172.30.83.128/25
  database:
    internal: true
  scanner:

volumes:
  documents:
  backups:
  database:
  certificates:
  signatures:
