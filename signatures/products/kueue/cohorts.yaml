# A workload waits for quota while other ClusterQueues leave theirs unused. Kueue's message is the same in each case, so
# an analyser picks among these by the queues' limits and usage.

- id: kueue-not-in-cohort
  role: cause
  category: admission.quota
  in: [analysis]
  identity: [queue, resource]
  summary: The ClusterQueue {queue} is in no cohort, so it cannot borrow any of the {idle} {resource} left unused by {lenders}.
  action: If it is meant to share quota, put it in the cohort {cohort}.
  commands:
    - kubectl get clusterqueues -o wide
    - 'kubectl patch clusterqueue {queue} --type merge -p ''{"spec":{"{cohort_field}":"{cohort}"}}'''
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/

- id: kueue-borrowing-limit-reached
  cause: kueue-borrowing-limit
  role: cause
  category: admission.quota
  in: [analysis]
  identity: [resource]
  summary: The ClusterQueue {queue} may borrow only {limit} {resource}, which is too little for the workload, although {idle} stand unused in {lenders}.
  action: Raise its borrowingLimit for {resource} in the flavor {flavor} by {lacking|what the workload lacks}, or remove the limit.
  commands:
    - kubectl edit clusterqueue {queue}
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/

- id: kueue-lending-limit-reached
  role: cause
  category: admission.quota
  in: [analysis]
  identity: [resource]
  summary: In the cohort {cohort}, {idle} {resource} stand unused in {lenders}, but a lendingLimit keeps them from the ClusterQueue {queue}.
  action: Raise the lendingLimit for {resource} in the flavor {flavor} by {lacking|what the workload lacks}, or give {queue} more nominalQuota.
  commands:
    - kubectl get clusterqueues -o yaml | grep -E 'name:|cohort|Limit|nominalQuota'
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/

- id: kueue-waiting-without-cohort
  role: victim
  category: admission.quota
  in: [analysis]
  expected: true
  summary: Workloads wait in the ClusterQueue {name}. It is in no cohort, so it cannot borrow from other queues.
  action: They start as its own quota comes free. If other queues are idle and meant to share, put them all in one cohort.
  commands:
    - kubectl get clusterqueues,workloads -A -o yaml | nightly-rca -
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/

- id: kueue-waiting-in-cohort
  role: victim
  category: admission.quota
  in: [analysis]
  expected: true
  summary: Workloads wait in the ClusterQueue {name}, which may borrow from the cohort {cohort}.
  action: They start as quota comes free. If the cohort looks idle, compare its queues' borrowing and lending limits.
  commands:
    - kubectl get clusterqueues,workloads -A -o yaml | nightly-rca -
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/
