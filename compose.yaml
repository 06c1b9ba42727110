# `docker compose run --build ci`, or `nvidia`, or `amd`. This file has never been run.
# Tests that need the published vectors skip unless SECANT_SHARED names their folder.
x-secant: &secant
  build: .
  volumes:
    - ${SECANT_SHARED:-/dev/null}:/src/shared:ro

services:
  ci: *secant

  nvidia:
    <<: *secant
    command: make test
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: all, capabilities: [gpu] }

  amd:
    <<: *secant
    command: sh -c "make && build/bin/secant audit --device hip"
    devices: [/dev/kfd, /dev/dri]
