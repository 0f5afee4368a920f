# A workload waits for quota while other ClusterQueues leave theirs unused. Kueue's message is the same in each case, so
# an analyser picks among these by the queues' limits and usage.

- id: kueue-not-in-cohort
  role: cause
  category: admission.quota
  in: [analysis]
  identity: [queue, resource]
  summary: The ClusterQueue {queue} is in no cohort, so it cannot borrow any of the {idle} {resource} that {lenders} leaves unused.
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
  summary: The ClusterQueue {queue} may borrow only {limit} {resource}, which is too little for the workload, although {lenders} leaves {idle} unused.
  action: Raise its borrowingLimit for {resource} in the flavor {flavor} by {lacking}, or remove the limit.
  commands:
    - kubectl edit clusterqueue {queue}
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/

- id: kueue-lending-limit-reached
  role: cause
  category: admission.quota
  in: [analysis]
  identity: [resource]
  summary: In the cohort {cohort}, {lenders} leaves {idle} {resource} unused, but a lendingLimit keeps it from the ClusterQueue {queue}.
  action: Raise the lendingLimit for {resource} in the flavor {flavor} by {lacking}, or give {queue} more nominalQuota.
  commands:
    - kubectl get clusterqueues -o yaml | grep -E 'name:|cohort|Limit|nominalQuota'
  reference: https://kueue.sigs.k8s.io/docs/concepts/cluster_queue/
