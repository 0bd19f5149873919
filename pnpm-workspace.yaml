packages:
  # The root is listed so that changesets keeps its version in step.
  - .
  - packages/*
  - apps/*

# Both ship their binaries as optional packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - koffi
