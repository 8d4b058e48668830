packages:
  - apps/*
  - packages/*

# The root is the published package and has no dependencies, so the dev tools are hoisted to it.
publicHoistPattern:
  - "@biomejs/biome"
  - "@swc/*"
  - "@types/*"
  - dependency-cruiser
  - esbuild
  - fast-check
  - jest
  - typescript

allowBuilds:
  "@swc/core": false
  "@parcel/watcher": false
  cpu-features: false
  esbuild: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false
  unrs-resolver: false
