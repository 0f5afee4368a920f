# Commands of a step that were called wrongly, or could not do their work on the runner.

# A fallback, since a step may only be quoting a pod that failed this way.
- id: command-line-rejected
  cause: tool-flag-rejected
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern:
    - '^[\w.-]+: error: (?:unrecognized arguments: |argument \S+: |the following arguments are required: )'
    - '^flag provided but not defined: -\S+'
    - '^(?:ERROR: |Error: )?Unknown (?:option|argument|flag): -\S+'
    - '^\w+: (?:invalid option -- |unrecognized option .--)'
  unless: '^(?:vllm|api_server|launch_server|serve|__main__)'
  rank: fallback
  summary: A program in the step does not accept its command line.
  action: Compare the call with the `--help` of the version that ran, and pin that program.
  reference: https://github.com/python/cpython/blob/main/Lib/argparse.py
  examples:
    - 'llmdbenchmark: error: unrecognized arguments: --skip-smoke'
    - 'flag provided but not defined: -ginkgo.slow-spec'
    - 'Unknown option: --gateway'
    - 'base64: invalid option -- ''b'''
  near_misses:
    - 'vllm: error: unrecognized arguments: --swap-space 4'

- id: tool-needs-newer-libc
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern: 'version `GLIBC_[\d.]+'' not found \(required by (?:\S*/)?(?P<tool>oc|kubectl|helm|helmfile|kustomize|yq|kind|istioctl)\)'
  rank: decisive
  identity: [tool]
  summary: The downloaded {tool} needs a newer C library than the runner has.
  action: Pin a build of {tool} for the runner's system, or update the runner's image.
  reference: https://sourceware.org/glibc/wiki/FAQ
  examples:
    - 'oc: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by oc)'
  near_misses:
    - 'version `GLIBC_2.34'' not found (required by /opt/lib/libnixl.so)'

- id: command-not-permitted
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern:
    - '^(?:cp|mv|mkdir|install|ln|touch|tee|chmod|chown|tar): .*: (?:Permission denied|Operation not permitted|Read-only file system)'
    - 'Could not open lock file \S+ - open \(13: Permission denied\)'
  nearby: 'Process completed with exit code'
  rank: fallback
  summary: The step writes where the runner's user may not.
  action: Install into `$RUNNER_TEMP` or the home folder and add that to `$GITHUB_PATH`, or use sudo.
  reference: https://docs.github.com/en/actions/reference/runners/github-hosted-runners
  examples:
    - |-
      mv: cannot move 'yq' to '/usr/local/bin/yq': Permission denied
      ##[error]Process completed with exit code 1.
    - |-
      E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)
      ##[error]Process completed with exit code 1.
  near_misses:
    - |-
      mkdir: cannot create directory '/cache': Permission denied
      Using /tmp instead

- id: command-input-absent
  role: symptom
  category: ci.script
  in: [step]
  pattern:
    - '^(?:cp|mv|cat|sed|chmod|ls|install|tar|ln|find|jq|grep|touch|mkdir): .*: No such file or directory'
    - '^tar: \S+: Not found in archive'
    - 'curl: \(23\) Fail'
    - 'fatal: destination path ''\S+'' already exists'
  nearby: 'Process completed with exit code'
  rank: fallback
  summary: The step's last command did not find the files as it expected them.
  action: Check the path against the checkout or the archive, and whether the command that should have made it ran.
  reference: https://www.gnu.org/software/coreutils/manual/coreutils.html
  examples:
    - |-
      cp: cannot stat 'guides/old/values': No such file or directory
      ##[error]Process completed with exit code 1.
    - |-
      tar: linux-amd64/helm: Not found in archive
      ##[error]Process completed with exit code 1.
    - |-
      curl: (23) Failure writing output to destination
      ##[error]Process completed with exit code 1.
    - |-
      fatal: destination path 'llm-d' already exists and is not an empty directory.
      ##[error]Process completed with exit code 1.
  near_misses:
    - |-
      ls: cannot access 'results': No such file or directory
      No results yet

# Not fatal, so that whatever kept the pods from existing wins.
- id: query-found-nothing
  role: cause
  category: ci.script
  in: [step]
  pattern:
    - 'error executing jsonpath .*array index out of bounds'
    - 'container \S+ is not valid for pod'
  rank: fallback
  fatal: false
  summary: The step's selector or container name matches nothing that was deployed.
  action: Compare it with the labels and names that the chart now gives its pods.
  commands:
    - kubectl get pods -n {namespace} --show-labels
  reference: https://github.com/kubernetes/kubectl/tree/master/pkg/cmd/get
  examples:
    - 'error: error executing jsonpath "{.items[0].metadata.name}": Error executing template: array index out of bounds: index 0, length 0.'
    - 'Error from server (BadRequest): container vllm is not valid for pod decode-0'
  near_misses:
    - 'error: error parsing jsonpath {.items[0, unterminated array'

- id: exec-command-missing
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern: 'error executing command in container: .*exec: "(?P<command>[^"]+)": (?:executable file not found|stat .*no such file)'
  rank: fallback
  identity: [command]
  summary: The step runs {command} inside a pod whose image does not have it.
  action: Run it from a pod of its own or with `kubectl debug`, or use a program that the image has.
  reference: https://github.com/kubernetes/kubectl/tree/master/pkg/cmd/exec
  examples:
    - 'error: Internal error occurred: error executing command in container: failed to exec in container: OCI runtime exec failed: exec: "curl": executable file not found in $PATH: unknown'
  near_misses:
    - 'error: Internal error occurred: error executing command in container: container is not running'

- id: runner-module-missing
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern: 'ModuleNotFoundError: No module named ''(?P<module>[\w.]+)'''
  nearby: 'File "(?:/home/runner/|/opt/hostedtoolcache/|/__w/|\S*/_work/)'
  identity: [module]
  summary: A script on the runner imports {module}, which is not installed there.
  action: Install it in an earlier step, into the interpreter that runs the script.
  reference: https://docs.python.org/3/library/exceptions.html#ModuleNotFoundError
  examples:
    - |-
      File "/home/runner/work/e2e/e2e/report.py", line 3, in <module>
      ModuleNotFoundError: No module named 'yaml'
  near_misses:
    - |-
      File "/opt/vllm/worker.py", line 3, in <module>
      ModuleNotFoundError: No module named 'nixl'

- id: runner-script-raised
  role: symptom
  category: ci.script
  in: [step]
  pattern: '^(?:Key|Type|Attribute|Index|Name|Value|FileNotFound|Import|Syntax|Indentation)Error: '
  nearby: 'File "(?:/home/runner/|/opt/hostedtoolcache/|/__w/|\S*/_work/|\S*/setup/steps/|\S*/llmdbenchmark/)'
  rank: broad
  summary: A script on the runner ended in an exception.
  action: Run the script with the same inputs, starting from the last frame of its traceback.
  reference: https://docs.python.org/3/library/exceptions.html
  examples:
    - |-
      File "/home/runner/work/e2e/e2e/report.py", line 9, in <module>
      KeyError: 'model'
    - |-
      File "llm-d-benchmark/setup/steps/04_ensure_model_namespace_prepared.py", line 103, in main
      KeyError: 'STANDALONE_ACTIVE'
  near_misses:
    - |-
      File "/opt/vllm/worker.py", line 3, in <module>
      KeyError: 'model'

- id: git-change-not-made
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern:
    - 'error: \S+: patch does not apply'
    - 'fatal: unable to auto-detect email address'
  rank: broad
  summary: Git could not apply or commit the script's change to the checkout.
  action: Refresh the patch against today's source, or set user.name and user.email before committing.
  reference: https://git-scm.com/docs/git-apply
  examples:
    - 'error: charts/router/values.yaml: patch does not apply'
    - 'fatal: unable to auto-detect email address (got ''runner@ci.(none)'')'
  near_misses:
    - 'Applied patch charts/router/values.yaml cleanly.'
