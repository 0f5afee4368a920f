# Lines that close a failed step whatever its cause was.

- id: step-exit-code
  role: wrapper
  in: [step, annotation]
  pattern:
    - 'Process completed with exit code \d+'
    - 'The process ''\S+'' failed with exit code \d+'
    - 'Executing the custom container implementation failed'
    - 'command terminated with exit code \d+'
  rank: fallback
  summary: The step's command ended with an error.
  reference: https://github.com/actions/runner/blob/main/src/Runner.Worker/Handlers/ScriptHandler.cs
  examples:
    - '##[error]Process completed with exit code 2.'
    - '##[error]The process ''/usr/bin/git'' failed with exit code 128'
    - '##[error]Executing the custom container implementation failed. Please contact your self hosted runner administrator.'
    - 'command terminated with exit code 7'
  near_misses:
    - 'Process completed successfully.'

- id: step-cancelled
  role: wrapper
  in: [step, annotation]
  pattern: 'The operation was canceled\.'
  summary: The step was interrupted.
  reference: https://github.com/actions/runner/blob/main/src/Runner.Worker/Handlers/ScriptHandler.cs
  examples:
    - '##[error]The operation was canceled.'
  near_misses:
    - 'The operation was completed.'

- id: make-failed
  role: wrapper
  in: [step]
  pattern: 'make(?:\[\d+\])?: \*\*\* \[.*\] (?:Error \d+|Terminated|Killed)'
  summary: A command that make ran failed.
  reference: https://www.gnu.org/software/make/manual/html_node/Error-Messages.html
  examples:
    - 'make[1]: *** [Makefile:40: deploy] Error 2'
  near_misses:
    - 'make: [Makefile:12: clean] Error 1 (ignored)'

# A step that ends in a wrapper with this cause key was waiting for pods, whatever it is called.
- id: wait-timed-out
  role: wrapper
  in: [step]
  pattern:
    - '(?:[Ee]rror|FAILED): timed out waiting for the condition'
    - 'timed out waiting for the condition on \S+'
    - 'error: deployment "\S+" exceeded its progress deadline'
    - 'error: no matching resources found'
    - '[Ff]ailed to wait for resource: resources not ready after \d'
  summary: A wait for Kubernetes objects gave up.
  reference: https://github.com/kubernetes/kubectl/tree/master/pkg/cmd/wait
  examples:
    - 'error: timed out waiting for the condition'
    - 'timed out waiting for the condition on pods/decode-0'
    - 'error: deployment "decode" exceeded its progress deadline'
    - 'error: no matching resources found'
    - 'Istiod encountered an error: failed to wait for resource: resources not ready after 5m0s: context deadline exceeded'
  near_misses:
    - 'pod/decode-0 condition met'

- id: pods-not-ready
  cause: wait-timed-out
  role: wrapper
  in: [step, annotation]
  pattern:
    - 'Pods in \S+ did not become ready within'
    - 'Error: curl pod (?:failed to become ready|\S+ timed out after)'
  summary: The workflow's wait for its pods failed.
  reference: https://github.com/llm-d/llm-d-infra/tree/main/.github/workflows
  examples:
    - '##[error]Pods in e2e did not become ready within 20m'
    - 'Error: curl pod failed to become ready'
  near_misses:
    - 'All pods in e2e are ready'
