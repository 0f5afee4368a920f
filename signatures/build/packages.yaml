# Go modules, Python, npm and system packages, and images that the runner pulls or builds.

- id: go-module-fetch-broken
  role: cause
  category: ci.download
  verdict: transient
  in: [step]
  pattern:
    - '(?:/@v/\S+|/@latest|/sumdb/\S+|/lookup/\S+@v\S+|/tile/8/\S+|\?go-get=1)"?: .*(?:(?&network-error)|(?&http-server-error))'
    - '(?:\bgo: |\.go:\d+:\d+: )\S+@v\S+: .*(?:read|Get) "http.*(?&network-error)'
  rank: decisive
  summary: The Go module proxy or checksum server failed, or the connection to it broke.
  action: Rerun. If it recurs, cache the module folder or retry `go mod download`.
  reference: https://go.dev/ref/mod#goproxy-protocol
  examples:
    - 'go: example.com/lib@v1.4.0: reading https://proxy.example.com/example.com/lib/@v/v1.4.0.mod: 502 Bad Gateway'
    - 'main.go:9:2: example.com/lib@v1.4.0: read "https://storage.example.com/lib.zip": stream error: stream ID 41; INTERNAL_ERROR; received from peer'
  near_misses:
    - 'go: downloading example.com/lib v1.4.0'

- id: go-module-missing
  role: cause
  category: ci.download
  verdict: deterministic
  in: [step]
  pattern:
    - '(?:invalid version: unknown revision|no matching versions for query|found \(v\S+\), but does not contain package)'
    - '/@v/\S+: (?:404 Not Found|410 Gone)'
  at_fault: harness
  summary: The Go module version that the build asks for does not exist.
  action: Pin the module to a published version.
  reference: https://go.dev/ref/mod#goproxy-protocol
  examples:
    - 'go: example.com/lib@v9.9.9: invalid version: unknown revision v9.9.9'
    - 'go: example.com/lib@v1.0.1: reading https://proxy.example.com/example.com/lib/@v/v1.0.1.zip: 410 Gone'
  near_misses:
    - 'go: added example.com/lib v1.4.0'

- id: toolchain-mismatch
  role: cause
  category: ci.script
  verdict: deterministic
  in: [step]
  pattern:
    - 'requires go >= [\d.]+ \(running go'
    - '(?:missing go\.sum entry for|updates to go\.mod needed|inconsistent vendoring in|invalid go version '')'
    - '(?:requires a different Python: |error: externally-managed-environment|Python >= [\d.]+ required, found|Helm >= \S+ required)'
    - 'The version ''\S+'' with architecture ''\w+'' was not found'
    - '(?:helmfile >= \S+ required|Python [\d.]+\+ (?:is )?required,? but)'
    - '(?:does not match go tool version "|go: no such tool ")'
    - 'Detected yq is not mikefarah'
  summary: The runner's toolchain, or the project's lock file, does not fit what is being built.
  action: Install the version that the project asks for, pin tools that are fetched as `latest`, and commit an up-to-date lock file.
  reference: https://go.dev/ref/mod#goproxy-protocol
  examples:
    - 'go: example.com/tool@v0.20.0 requires go >= 1.25.0 (running go 1.24.3; GOTOOLCHAIN=local)'
    - 'main.go:7:2: missing go.sum entry for module providing package example.com/lib'
    - 'ERROR: Package ''bench'' requires a different Python: 3.10.12 not in ''>=3.11'''
    - '##[error]The version ''3.7'' with architecture ''x64'' was not found for Ubuntu 24.04.'
    - 'ERROR   - helmfile >= 1.5.0 required (Helm 4 compatible; found 1.1.3).'
    - 'compile: version "go1.25.8" does not match go tool version "go1.25.6"'
    - 'go: no such tool "covdata"'
    - 'Detected yq is not mikefarah’s yq. Please uninstall your current yq and re-run this script.'
  near_misses:
    - 'go: downloading go1.25.0 (linux/amd64)'

- id: python-package-fetch-broken
  role: cause
  category: ci.download
  verdict: transient
  in: [step]
  pattern:
    - 'pip\._vendor\.\S+(?:ReadTimeoutError|ProtocolError|IncompleteRead|ConnectionError)'
    - 'Could not install packages due to an (?:OS|Environment)Error: .*(?:Max retries exceeded|Connection broken|timed out)'
    - '(?:ERROR: HTTP error (?&http-retry-code) while getting|CondaHTTPError: HTTP (?:000|5\d\d|429)|error: incomplete-download)'
    - '(?:Failed to download distribution due to network timeout|HTTP status server error \(5\d\d [\w ]+\) for url \(\S+(?:/simple/|\.whl|\.tar\.gz))'
    - '▶ (?:operation timed out|request or response body error|[Cc]onnection reset by peer)'
  summary: The Python package index failed, or the connection to it broke.
  action: Rerun. If it recurs, cache the packages or raise the installer's timeout and retries.
  reference: https://pip.pypa.io/en/stable/topics/dependency-resolution/
  examples:
    - 'pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host=''files.example.org'', port=443): Read timed out.'
    - 'ERROR: Could not install packages due to an OSError: (''Connection broken: IncompleteRead(1 bytes read)'')'
    - 'ERROR: HTTP error 503 while getting https://files.example.org/torch.whl'
    - '  Caused by: HTTP status server error (503 Service Unavailable) for url (https://index.example.org/simple/torch/)'
    - '╰─▶ operation timed out'
  near_misses:
    - 'Downloading torch-2.9.0-cp312-linux_x86_64.whl (899.7 MB)'

- id: package-index-unreachable
  role: cause
  category: ci.download
  verdict: transient
  in: [step]
  pattern: 'Could not find a version that satisfies the requirement .*\(from versions: none\)'
  nearby: 'after connection broken by .*(?:[Tt]imed out|Temporary failure|reset by peer)|too many 5\d\d error responses'
  rank: decisive
  summary: pip found no versions because it could not reach the index.
  reference: https://pip.pypa.io/en/stable/topics/dependency-resolution/
  examples:
    - |-
      WARNING: Retrying (Retry(total=0)) after connection broken by 'ReadTimeoutError("Read timed out.")': /simple/pyyaml/
      ERROR: Could not find a version that satisfies the requirement pyyaml (from versions: none)
  near_misses:
    - 'ERROR: Could not find a version that satisfies the requirement pyyamll (from versions: none)'

- id: package-unresolvable
  role: cause
  category: ci.download
  verdict: deterministic
  in: [step]
  pattern:
    - 'Could not find a version that satisfies the requirement .*\(from versions: \d'
    - '(?:ERROR: ResolutionImpossible|No solution found when resolving|because these package versions have conflicting dependencies)'
    - 'npm (?:ERR!|error) code (?:ETARGET|E404|ERESOLVE)'
    - '\bE: (?:Version ''\S+'' for ''\S+'' was not found|Package ''\S+'' has no installation candidate|The repository ''.*'' (?:does not have|no longer has) a Release file)'
  at_fault: harness
  summary: No published package satisfies what the step asks for.
  action: Correct the package's name or version pins, or the repository that it comes from.
  reference: https://pip.pypa.io/en/stable/topics/dependency-resolution/
  examples:
    - 'ERROR: Could not find a version that satisfies the requirement vllm==9.0 (from versions: 0.10.0, 0.11.0)'
    - '  x No solution found when resolving dependencies:'
    - 'npm error code ETARGET'
    - 'E: Package ''python3.8'' has no installation candidate'
  near_misses:
    - 'Successfully installed vllm-0.11.0'

- id: package-mirror-broken
  role: cause
  category: ci.download
  verdict: transient
  in: [step]
  pattern:
    - '\bE: Failed to fetch \S+ +.*(?:\b50[0234] |\b429 |timed out|Connection failed|Could not connect|Unable to connect|Temporary failure|Hash Sum mismatch|unexpected size|Error reading from server)'
    - 'npm (?:ERR!|error) (?:code|errno) (?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|ERR_SOCKET_TIMEOUT|E50[0234]|E429)'
    - 'Curl error \((?:18|28|35|56|92)\): .* for http'
  unless: '\[MIRROR\]'
  summary: A package mirror failed, was in mid-sync, or could not be reached.
  action: Rerun. If it recurs, bake the packages into the runner's image.
  reference: https://manpages.debian.org/stable/apt/apt-get.8.en.html
  examples:
    - 'E: Failed to fetch http://mirror.example.com/pool/main/j/jq.deb  503  Service Unavailable [IP: 192.0.2.9 80]'
    - 'npm ERR! code ECONNRESET'
    - '  - Curl error (28): Timeout was reached for https://mirror.example.com/repodata/repomd.xml'
  near_misses:
    - 'W: Failed to fetch http://mirror.example.com/InRelease  Connection failed'

- id: package-install-failed
  role: cause
  category: ci.download
  in: [step]
  pattern:
    - '(?:No matching distribution found for|error: Failed to (?:fetch|download):? `|Failed to download `)'
    - '\bE: (?:Failed to fetch|Unable to (?:locate package|fetch some archives)|The repository ''.*'' is not signed)'
    - '(?:Failed to download metadata for repo|Error: Unable to find a match: )'
    - '\bgo: \S+@\S+: .*(?:Get "|reading )https?://'
  rank: fallback
  summary: A package could not be fetched.
  action: Refresh the package index before installing, and check that the package and its repository still exist.
  reference: https://manpages.debian.org/stable/apt/apt-get.8.en.html
  examples:
    - 'ERROR: No matching distribution found for pyyamll'
    - 'E: Failed to fetch http://mirror.example.com/pool/main/j/jq.deb  404  Not Found'
    - 'Error: Failed to download metadata for repo ''appstream'': Cannot prepare internal mirrorlist'
    - 'go: example.com/lib@v1.2.3: Get "https://proxy.example.com/example.com/lib/@v/v1.2.3.mod": dial tcp: lookup proxy.example.com: no such host'
  near_misses:
    - 'Fetched 31.2 MB in 4s (7,800 kB/s)'

- id: runner-image-fetch-broken
  role: cause
  category: ci.download
  verdict: transient
  in: [step]
  pattern: '(?:failed to solve|failed to resolve source metadata|ERROR: failed to (?:push|copy|authorize)|Error response from daemon|error pulling image configuration|creating build container|docker: |Error parsing image name|initializing source docker://|Error: (?:GET|HEAD) https://\S+/v2/).*(?:(?&network-error)|(?&http-server-error)|toomanyrequests)'
  unless: 'kubelet|Failed to pull image|ErrImagePull|did not complete successfully'
  summary: A registry failed or throttled the runner while it pulled or pushed an image.
  action: Rerun. If it recurs, log in to the registry or pull through a mirror.
  reference: https://github.com/moby/buildkit
  examples:
    - 'ERROR: failed to solve: golang:1.25: failed to resolve source metadata for registry.example.com/golang:1.25: unexpected status from HEAD request: 503 Service Unavailable'
    - 'docker: Error response from daemon: toomanyrequests: You have reached your pull rate limit.'
    - 'docker: toomanyrequests: You have reached your pull rate limit.'
    - 'FATA[0001] Error parsing image name "docker://registry.example/a/b:1": reading manifest 1 in registry.example/a/b: received unexpected HTTP status: 502 Bad Gateway'
  near_misses:
    - '#3 [internal] load metadata for registry.example.com/golang:1.25'

- id: runner-image-missing
  role: cause
  category: image.not-found
  verdict: deterministic
  in: [step]
  pattern:
    - 'failed to resolve source metadata for (?P<image>\S+): .*not found'
    - 'Error response from daemon: manifest for (?P<image>\S+) not found'
    - '(?:(?:Error response from daemon|Error parsing image name|initializing source docker://).*(?:manifest unknown|name unknown|failed to resolve reference .*not found)|^ERROR: (?P<image>[\w.-]+\.\w+/[\w./-]+:[\w.-]+): not found|^manifest unknown$|^no such manifest: |(?:docker:|invalid tag ".*":) invalid reference format)'
  unless: 'kubelet|Failed to pull image|ErrImagePull|no match for platform'
  at_fault: harness
  summary: The runner needs the image {image}, which the registry does not have.
  reference: https://github.com/moby/buildkit
  examples:
    - 'ERROR: failed to solve: failed to resolve source metadata for registry.example.com/base:9: registry.example.com/base:9: not found'
    - 'Error response from daemon: manifest for registry.example.com/base:9 not found: manifest unknown'
    - 'Error response from daemon: manifest unknown'
    - 'ERROR: registry.example/a/b:nightly: not found'
  near_misses:
    - 'Status: Downloaded newer image for registry.example.com/base:9'

- id: image-build-failed
  role: symptom
  category: ci.script
  in: [step]
  pattern:
    - 'failed to solve: (?:process "|failed to compute cache key|failed to read dockerfile|dockerfile parse error)'
    - '(?:The command ''/bin/\w*sh -c .*'' returned a non-zero code|Error: building at STEP ")'
  rank: broad
  summary: An instruction of the image's build failed.
  action: Build the image locally from the same commit, and read the output of the instruction that is named.
  reference: https://github.com/moby/buildkit
  examples:
    - 'ERROR: failed to solve: process "/bin/sh -c make install" did not complete successfully: exit code: 2'
    - 'Error: building at STEP "RUN make install": while running runtime: exit status 2'
  near_misses:
    - '#12 exporting to image'

- id: tool-install-failed
  role: symptom
  category: ci.download
  in: [step]
  pattern:
    - '(?:ERROR|Error): Failed to (?:install|upgrade) (?:required tool: \S+|helm-diff|uv\b|llmdbenchmark|planner)'
    - 'plugin (?:install|update) hook for "\S+" exited with error'
  rank: broad
  summary: A tool could not be installed, and its installer does not say why.
  action: Run the installer with its output shown. Pin the tool's version, and retry its download.
  reference: https://github.com/llm-d/llm-d-benchmark/blob/main/install.sh
  examples:
    - 'ERROR: Failed to install required tool: helmfile'
    - 'Error: plugin install hook for "diff" exited with error'
  near_misses:
    - 'Installed plugin: diff'

- id: runner-image-wrong-platform
  role: cause
  category: image.incompatible
  verdict: deterministic
  in: [step]
  pattern:
    - '(?:^|daemon: |docker: )no matching manifest for (?P<platform>\S+) in the manifest list'
    - 'failed to solve: .*no match for platform in manifest'
  unless: 'kubelet|Failed to pull image|ErrImagePull'
  summary: An image that the runner pulls is not built for {platform|its platform}.
  action: Publish the image for that platform, or run the job on a runner of one that it has.
  reference: https://github.com/moby/moby
  examples:
    - 'no matching manifest for linux/arm64/v8 in the manifest list entries'
    - 'ERROR: failed to solve: registry.example/a/b:1: no match for platform in manifest: not found'
  near_misses:
    - 'Digest: sha256:0a1b2c'
