# A workflow's own count of free GPUs, made before it deploys.

- id: gpu-check-short
  role: cause
  category: scheduling.gpu
  in: [step, annotation]
  pattern:
    - 'Insufficient [GT]PUs: need (?P<need>\d+), have (?P<free>-?\d+)'
    - '(?:\[error\]|ERROR:? |Error: )(?:Not enough|Insufficient) (?:free |available )?[GT]PUs\b'
  level: error
  summary: The workflow's GPU check found too few free GPUs (needed {need|more}, free {free|fewer}).
  action: See who holds the GPUs and delete what earlier runs left. Stagger the lanes, or set `gpu_wait_timeout` or `allow_gpu_preemption`.
  commands:
    - kubectl describe nodes | grep -E '^Name:|gpu|tpu'
    - kubectl get pods -A --field-selector status.phase=Pending
  reference: https://github.com/llm-d/llm-d-infra/tree/main/.github/workflows
  examples:
    - '##[error]Insufficient GPUs: need 8, have 1 free + 4 preemptable = 5 total. (after waiting 60m)'
    - '##[error]Insufficient GPUs: need 16, have -3. No preemptable (negative priority) pods found.'
    - 'ERROR: Not enough free GPUs on the cluster'
  near_misses:
    - '##[warning]Insufficient free GPUs (1/4) but 6 preemptable GPUs available (priority <= 0)'
    - '##[notice]Waiting up to 30m for GPUs (need 4, have 1)...'
