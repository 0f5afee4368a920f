# Picked by the analysis of the scheduler's tally.

- id: accelerators-in-use
  role: cause
  category: scheduling.gpu
  in: [analysis]
  rank: broad
  identity: [resource]
  summary: 'No node has {request|enough} {resource} free: {count} of {total} nodes are short of it, and any others are not eligible.'
  action: See who holds the platform's accelerators. Free them, move this lane to a quieter hour, or let it wait longer or preempt.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'
    - kubectl get pods -A -o wide --field-selector status.phase=Running

- id: accelerators-exceed-every-node
  role: cause
  category: scheduling.gpu
  verdict: deterministic
  in: [analysis]
  exceeds_capacity: true
  identity: [resource]
  at_fault: guide
  summary: The pod asks for {request} {resource}, and the largest node has {largest}.
  action: Ask for {largest} or fewer in each pod and spread the model over several pods, or add larger nodes.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'

- id: accelerators-not-advertised
  role: cause
  category: scheduling.gpu
  verdict: deterministic
  in: [analysis]
  exceeds_capacity: true
  identity: [resource]
  summary: None of the {total} nodes offers any {resource}, so this is not contention.
  action: Check that the nodes have the hardware and that its device plugin runs on them, or ask for the resource that they do offer.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'
    - kubectl get daemonsets -A

- id: resources-in-use
  role: cause
  category: scheduling.resources
  in: [analysis]
  rank: broad
  identity: [resource]
  summary: 'No eligible node has {request|enough} {resource} free: {count} of {total} nodes are short of it.'
  action: Lower the pod's request for {resource}, or free it on the nodes that the pod can use.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'

- id: resources-exceed-every-node
  role: cause
  category: scheduling.resources
  verdict: deterministic
  in: [analysis]
  exceeds_capacity: true
  identity: [resource]
  at_fault: guide
  summary: The pod asks for {request} of {resource}, and the largest node has {largest}.
  action: Lower the request to what a node has left after its system pods, or add larger nodes.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'

- id: resources-not-advertised
  role: cause
  category: scheduling.resources
  verdict: deterministic
  in: [analysis]
  exceeds_capacity: true
  identity: [resource]
  summary: None of the {total} nodes offers any {resource}, so this is not contention.
  action: Compare the name with what the nodes list as allocatable, and check the plugin that should advertise it.
  commands:
    - kubectl describe nodes | grep -E '^Name:|^  {resource}'
    - kubectl get daemonsets -A

- id: devices-not-allocated
  role: cause
  category: scheduling.gpu
  in: [analysis]
  rank: fallback
  summary: 'The pod''s device claims can''t be satisfied on any node: {reason}.'
  action: See which claims hold the devices, and that the DRA driver publishes them.
  commands:
    - kubectl get resourceclaims -A
    - kubectl get resourceslices

- id: placement-matches-no-node
  role: cause
  category: scheduling.placement
  verdict: deterministic
  in: [analysis]
  rank: broad
  summary: 'The pod''s selector, affinity and tolerations leave none of the {total} nodes: {count} {reason}.'

- id: placement-excludes-nodes
  role: cause
  category: scheduling.placement
  in: [analysis]
  rank: broad
  summary: 'The nodes that could run the pod are closed to it: {count} {reason}.'
  action: Add the toleration if those nodes are meant for this pod; if they are cordoned or still being added, find out until when.
  commands:
    - kubectl describe pod {pod} -n {namespace}
    - kubectl get nodes -o custom-columns='NAME:.metadata.name,CORDONED:.spec.unschedulable,TAINTS:.spec.taints[*].key'

- id: placement-blocked-by-pods
  role: cause
  category: scheduling.placement
  in: [analysis]
  rank: broad
  summary: 'The nodes with room for the pod are ruled out by where other pods run: {count} {reason}.'
  action: Relax the affinity, spread or host port rule, or move the pods that it refers to.
  commands:
    - kubectl describe pod {pod} -n {namespace}
    - kubectl get pods -n {namespace} -o wide

- id: eligible-nodes-unhealthy
  role: cause
  category: cluster.node
  in: [analysis]
  rank: broad
  summary: 'The only nodes that might take the pod are unhealthy: {count} {reason}.'
  action: Repair or replace those nodes.
  commands:
    - kubectl get nodes

- id: claim-unbound
  role: cause
  category: storage.pvc
  in: [analysis]
  rank: fallback
  summary: The pod can't be scheduled until its claim {claim|for storage} has a volume.
  action: Read the claim's events, and check that its StorageClass exists on this platform and has a working provisioner.

- id: volume-on-other-nodes
  role: cause
  category: storage.pvc
  in: [analysis]
  rank: broad
  summary: 'The pod''s volume can''t be reached from the nodes that have room for it: {count} {reason}.'
  action: Create the claim again with a StorageClass that binds at first use (WaitForFirstConsumer), so that the volume follows the pod.
  commands:
    - kubectl get pvc -n {namespace}
    - kubectl describe pv --show-events=true

- id: volume-on-no-eligible-node
  cause: volume-on-other-nodes
  role: cause
  category: storage.pvc
  verdict: deterministic
  in: [analysis]
  rank: broad
  summary: 'The pod''s volume can''t be reached from any node that the pod may use: {count} {reason}.'
  action: Create the claim again with a StorageClass that binds at first use (WaitForFirstConsumer), so that the volume follows the pod.
  commands:
    - kubectl get pvc -n {namespace}
    - kubectl describe pv --show-events=true

- id: volume-limit-reached
  role: cause
  category: storage.mount
  in: [analysis]
  rank: broad
  summary: 'The nodes with room for the pod can''t attach another volume: {count} {reason}.'
  action: Detach volumes that nothing uses, or use fewer in each pod.
  commands:
    - kubectl get volumeattachments
