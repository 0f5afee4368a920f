# Picked by how a run ended, when nothing in it is recognised.

- id: workflow-not-started
  role: cause
  category: ci.script
  verdict: deterministic
  in: [analysis]
  summary: GitHub refused to start the workflow, so no job ran.
  action: Read the reason on the run's page, and check the workflow, and the inputs and permissions of those that it calls.
  commands:
    - gh run view {run_id} --repo {repository} --web
    - actionlint
  reference: https://docs.github.com/en/rest/actions/workflow-runs

- id: run-stopped
  role: symptom
  category: ci.cancelled
  in: [analysis]
  rank: fallback
  summary: The job was stopped in {step|its course}, and nothing shows a fault.
  reference: https://docs.github.com/en/rest/actions/workflow-runs

- id: nothing-recognised
  role: symptom
  category: unknown
  in: [analysis]
  rank: fallback
  summary: The run failed in {step|a step that is not known}, and nothing in its evidence matches a known cause.
  reference: https://docs.github.com/en/rest/actions/workflow-runs
