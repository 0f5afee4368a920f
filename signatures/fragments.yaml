# Parts that many patterns share. A pattern names one as (?&name).

# A connection of a Go program that broke or stalled.
- fragment: network-error
  pattern:
    - 'i/o timeout|TLS handshake timeout|connection reset by peer|connection timed out|unexpected EOF|: EOF'
    - 'Client\.Timeout|context deadline exceeded|INTERNAL_ERROR|GOAWAY|server misbehaving'
    - '[Tt]emporary failure in name resolution'

# HTTP 5xx or 429, with its words.
- fragment: http-server-error
  pattern:
    - '50[0234] (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)'
    - '429 Too Many Requests'

# The same as a bare number.
- fragment: http-retry-code
  pattern: '5\d\d|429'

# The domains that tools and packages are fetched from.
- fragment: public-host
  pattern:
    - 'github\.com|githubusercontent\.com|github\.io|helm\.sh|k8s\.io|pypi\.org|pythonhosted\.org|golang\.org'
    - 'go\.dev|sigstore\.dev|istio\.io|openshift\.com|ghcr\.io|quay\.io|docker\.io|astral\.sh'
    - 'storage\.googleapis\.com|dl\.google\.com'

# The Hugging Face hub's domains.
- fragment: hub-host
  pattern: 'huggingface\.co|\.hf\.co|hf-mirror\.com'

# A quoted URL whose path is the Kubernetes API's, and the colon before the error.
- fragment: api-server-url
  pattern: '"https://[^"\s]+/(?:apis?/\S*namespaces/[^"\s]+|\S*\?timeout=32s|(?:api/v1/(?:nodes|pods|namespaces)|apis/[\w.-]+\.k8s\.io/)[^"\s]*)":'

# How kubectl, Helm and client-go start an error of the connection to the API server.
- fragment: api-call-failed
  pattern:
    - 'Unable to connect to the server|[Kk]ubernetes cluster unreachable|cluster reachability check failed'
    - 'couldn''t get current server API group list|failed to download openapi'

# How the kubelet starts the error of a pull. Captures `image`.
- fragment: image-pull-failed
  pattern: '(?:[Ff]ailed to pull(?: and unpack)?|Back-off pulling) image(?: "(?P<image>[^"]+)")?|ErrImagePull'

# The words that container runtimes put before a registry's status code.
- fragment: registry-status
  pattern: '[Ss]tatus(?: ?[Cc]ode)?(?: from registry)?:? |HTTP |http code: '

# How the kubelet starts the error of a mount.
- fragment: mount-failed
  pattern: 'FailedMount: |MountVolume\.\w+ failed'

# How a volume's provisioner starts its error.
- fragment: provisioning-failed
  pattern: 'ProvisioningFailed: |[Ff]ailed to provision volume'

# How the kubelet starts the error of a pod's sandbox.
- fragment: sandbox-failed
  pattern: 'FailedCreatePodSandBox|[Ff]ailed (?:to )?create pod sandbox'

# How a runtime starts the error of a container that it cannot start.
- fragment: container-start-failed
  pattern:
    - 'OCI runtime|runc create failed|container create failed|unable to start container process'
    - 'starting container process caused|StartError|CreateContainerError|RunContainerError'

# How an autoscaler starts the error of a node that it cannot add.
- fragment: scale-up-failed
  pattern:
    - 'FailedScaleUp|ScaleUpFailed|FailedToScaleUpGroup|[Ss]cale.up (?:in zones|failed)|Failed adding \d+ nodes'
    - 'InsufficientCapacityError|LaunchFailed|Provisioned=False|Failed=True'

# Signs that a step's request went to a model server.
- fragment: inference-call
  pattern:
    - '/v1/(?:chat/completions|completions|models|embeddings)|HTTP status: \d|command terminated with exit code'
    - 'discover model ID|Inference Gateway:'
