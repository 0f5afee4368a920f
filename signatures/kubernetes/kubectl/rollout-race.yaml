- id: waited-for-replaced-pod
  role: cause
  category: readiness.rollout-race
  verdict: transient
  in: [step]
  pattern: 'Error from server \(NotFound\): pods "(?P<replaced>[^"]+)" not found'
  nearby: 'condition met|(?i:waiting for|become ready|to be ready)'
  summary: The wait failed on the pod {replaced}, which was deleted while it waited, as a rollout does with the pods that it replaces.
  reference: https://github.com/llm-d/llm-d-infra/issues/42
  examples:
    - |-
      pod/router-7d9c-abcde condition met
      Error from server (NotFound): pods "decode-5f6b-x2x4z" not found
  near_misses:
    - |-
      Deleting the curl pod of an earlier run
      Error from server (NotFound): pods "curl" not found
