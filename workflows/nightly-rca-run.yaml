# Diagnoses each nightly that did not pass, as soon as it ends. It writes nothing but its own summary and reports.
name: nightly-rca run

# It runs only the default branch's code, with a token that only reads.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: ['Nightly*E2E*'] # the name: of your nightly workflows
    types: [completed]

permissions: {}

concurrency:
  group: nightly-rca-run-${{ github.event.workflow_run.id }}

jobs:
  diagnose:
    name: nightly-rca run
    if: >-
      contains(fromJSON('["schedule", "workflow_dispatch"]'), github.event.workflow_run.event) &&
      !contains(fromJSON('["success", "skipped"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      actions: read # runs, logs and artifacts
      checks: read # annotations, which alone tell why a job never started
      contents: read # commits
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/nightly-rca@COMMIT # zizmor: ignore[unpinned-uses] a placeholder
        with:
          mode: run
          git-dir: .
