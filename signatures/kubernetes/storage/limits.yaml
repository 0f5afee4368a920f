# The kubelet evicts a pod that wrote more than its own limits allow.

- id: empty-dir-over-limit
  role: cause
  category: storage.full
  verdict: deterministic
  in: [event, state, condition, step]
  pattern: 'Usage of EmptyDir volume "(?P<volume>[^"]+)" exceeds the limit "(?P<limit>[^"]+)"'
  identity: [volume]
  summary: The pod was evicted for writing more than {limit} to its volume {volume}.
  action: Raise the sizeLimit of {volume} above what is written there (for a model, its full download), or use a claim instead.
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
  examples:
    - 'Evicted: Usage of EmptyDir volume "cache" exceeds the limit "20Gi".'
  near_misses:
    - 'SizeLimit: 20Gi'

- id: ephemeral-storage-over-limit
  role: cause
  category: storage.full
  in: [event, state, condition, step]
  pattern:
    - 'Pod ephemeral local storage usage exceeds the total limit of containers (?P<limit>\w+)'
    - 'Container \S+ exceeded its local ephemeral storage limit "(?P<limit>[^"]+)"'
  summary: The pod was evicted for using more than its {limit} of ephemeral storage.
  action: Raise the ephemeral-storage limit, or point the model and compile caches at a mounted claim.
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/eviction/helpers.go
  examples:
    - 'Evicted: Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.'
    - 'Evicted: Container server exceeded its local ephemeral storage limit "10Gi".'
  near_misses:
    - 'Evicted: The node was low on resource: ephemeral-storage.'
