# ResourceQuota and LimitRange. The lists in a quota message are captured whole, for the arithmetic that settles the
# verdict.

- id: resource-quota-exceeded
  role: cause
  category: admission.quota
  in: [event, state, condition, log, step]
  pattern: 'exceeded quota: (?P<quota>[\w.-]+)(?:, requested: (?P<requested>[^\s=]+=[\w.]+(?:,[^\s=]+=[\w.]+)*), used: (?P<used>[^\s=]+=[\w.]+(?:,[^\s=]+=[\w.]+)*), limited: (?P<limited>[^\s=]+=[\w.]+(?:,[^\s=]+=[\w.]+)*))?'
  degrades: 1
  identity: [quota]
  summary: The ResourceQuota {quota} has no room for {requested|the request}.
  action: If the request alone is over the limit, lower it or raise the quota. Otherwise remove what earlier runs left in the namespace.
  commands:
    - kubectl describe resourcequota {quota} -n {namespace}
    - kubectl get pods -n {namespace}
  reference: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
  examples:
    - 'FailedCreate: Error creating: pods "server-7c9-x" is forbidden: exceeded quota: gpus, requested: requests.nvidia.com/gpu=4, used: requests.nvidia.com/gpu=6, limited: requests.nvidia.com/gpu=8'
  near_misses:
    - 'Error creating: pods "server-0" is forbidden: failed quota: compute: must specify limits.cpu'

- id: resource-quota-needs-requests
  role: cause
  category: admission.quota
  verdict: deterministic
  in: [event, condition, log, step]
  pattern: 'failed quota: (?P<quota>[\w.-]+): must specify (?P<missing>[\w.,/-]+)'
  degrades: 1
  identity: [quota]
  at_fault: guide
  summary: The ResourceQuota {quota} admits only pods whose every container sets {missing}.
  action: Set them on all containers, init containers and sidecars included, or add a LimitRange with defaults.
  commands:
    - kubectl describe resourcequota,limitrange -n {namespace}
  reference: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
  examples:
    - 'FailedCreate: Error creating: pods "server-7c9-x" is forbidden: failed quota: compute: must specify limits.cpu for: proxy; limits.memory for: proxy'
  near_misses:
    - 'Error creating: pods "server-0" is forbidden: exceeded quota: compute, requested: limits.cpu=8'

- id: resource-quota-scope
  role: cause
  category: admission.quota
  verdict: deterministic
  in: [event, condition, log, step]
  pattern: 'insufficient quota to match these scopes'
  degrades: 1
  summary: Pods of this priority class need a ResourceQuota for it, and the namespace has none.
  action: Use an ordinary priority class, or create a quota whose scope selects this one.
  commands:
    - kubectl describe resourcequota -n {namespace}
  reference: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
  examples:
    - 'FailedCreate: Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'
  near_misses:
    - 'insufficient quota for cpu in flavor default in ClusterQueue'

- id: resource-quota-not-counted
  role: cause
  category: admission.quota
  verdict: transient
  in: [event, condition, step]
  pattern: 'status unknown for quota: (?P<quota>[\w.-]+)'
  fatal: false
  summary: The ResourceQuota {quota} was so new that its usage had not been counted.
  action: Wait for the quota's status to be filled in before creating pods.
  reference: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
  examples:
    - 'Error from server (Forbidden): pods "curl" is forbidden: status unknown for quota: compute, resources: limits.cpu'
  near_misses:
    - 'Error creating: pods "server-0" is forbidden: exceeded quota: compute'

- id: limit-range-violated
  role: cause
  category: admission.quota
  verdict: deterministic
  in: [event, condition, log, step]
  pattern:
    - '(?:maximum|minimum) (?P<resource>\S+) usage per (?:Container|Pod|PersistentVolumeClaim) is \S+'
    - '(?P<resource>[\w./-]+) max limit to request ratio per (?:Container|Pod) is'
    - 'didn''t satisfy LimitRange constraints'
  degrades: 1
  identity: [resource]
  at_fault: guide
  summary: The namespace's LimitRange does not allow the {resource|resources} that the workload asks for.
  action: Bring the request and the limit within the range, or widen the range.
  commands:
    - kubectl describe limitrange -n {namespace}
  reference: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/limitranger/admission.go
  examples:
    - 'FailedCreate: Error creating: pods "server-7c9-x" is forbidden: maximum memory usage per Container is 32Gi, but limit is 64Gi'
    - 'FailedCreate: Error creating: pods "server-7c9-x" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 8.000000'
    - 'QuotaReserved=False Pending: resources didn''t satisfy LimitRange constraints: spec.podSets[0]: requests must not be above the limitRange max'
  near_misses:
    - 'LimitRanger plugin set: memory limit for container server; maximum usage per Container unchanged'
