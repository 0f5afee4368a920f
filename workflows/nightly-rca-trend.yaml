# The weekly flake report, kept in one issue. It reads the history that the morning sweep writes.
name: nightly-rca trend

on:
  schedule:
    - cron: '17 9 * * 1' # Mondays, after the sweep
  workflow_dispatch:
    inputs:
      dry-run:
        description: Print the issue instead of filing it
        type: boolean
        default: true

permissions: {}

concurrency:
  group: nightly-rca-trend
  cancel-in-progress: false

jobs:
  trend:
    name: nightly-rca trend
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      actions: read # runs, logs and artifacts
      checks: read # annotations, which alone tell why a job never started
      contents: read # the settings
      issues: write # to file the report
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/nightly-rca@COMMIT # zizmor: ignore[unpinned-uses] a placeholder
        with:
          mode: trend
          file-issues: true
          dry-run: ${{ inputs.dry-run == true }}
