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

- id: helm-wait-timed-out
  cause: wait-timed-out
  role: wrapper
  in: [step]
  pattern:
    - '(?:INSTALLATION FAILED|UPGRADE FAILED|Error|being set): (?:client rate limiter Wait returned an error: )?context deadline exceeded'
    - 'resource (?:not ready, name: \S+ kind: |\S+/\S+ not ready\. status: )'
    - '(?:failed (?:pre|post)-install|(?:pre|post)-upgrade hooks failed): '
    - 'failed, and has been (?:uninstalled|rolled back) due to'
  summary: Helm gave up waiting for the release's objects or hooks.
  reference: https://github.com/helm/helm/tree/main/pkg/kube
  examples:
    - 'Error: INSTALLATION FAILED: context deadline exceeded'
    - 'Error: UPGRADE FAILED: resource Deployment/e2e/decode not ready. status: InProgress, message: Available: 0/1'
    - 'Error: failed post-install: 1 error occurred:'
    - 'Error: release ms failed, and has been uninstalled due to atomic being set: timed out'
  near_misses:
    - 'STATUS: deployed'

- id: helmfile-failed
  role: wrapper
  in: [step]
  pattern: '(?:failed processing release \S+: |command "\S*helm" exited with non-zero status|plugin "diff" exited with error|FAILED RELEASES:)'
  summary: A Helm command that helmfile ran failed.
  reference: https://github.com/helmfile/helmfile
  examples:
    - 'in ./helmfile.yaml.gotmpl: failed processing release ms: command "/usr/local/bin/helm" exited with non-zero status:'
  near_misses:
    - 'UPDATED RELEASES:'

- id: standup-failed
  cause: wait-timed-out
  role: wrapper
  in: [step, annotation]
  pattern:
    - 'Standup (?:failed(?: after \d+ attempts| for \S+|:)|attempt \d\S* failed)'
    - '(?:(?:Decode|Prefill|Standalone deployment) pods|Inference pool|Gateway infra pod) not ready: '
    - '(?:Found pods in error state: |Timed out (?:after \d+s waiting for|waiting for .* after \d+s))'
  summary: The benchmark's stack did not come up.
  reference: https://github.com/llm-d/llm-d-benchmark/blob/main/llmdbenchmark/cli.py
  examples:
    - '##[error]Standup failed after 3 attempts'
    - 'Decode pods not ready: see above'
    - 'Timed out waiting for decode pods after 1500s'
  near_misses:
    - '### Standup attempt 1/3'
