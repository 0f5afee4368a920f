# What Dynamo's operator reports on a DynamoGraphDeployment. Its message is the error that it met, so a quota, a
# webhook or an invalid child outranks the catch-all on the same line.

- id: dynamo-no-multinode-orchestrator
  role: cause
  category: operator.reconcile
  verdict: deterministic
  in: [condition, event, log]
  pattern: 'no multinode orchestrator available'
  degrades: 1
  at_fault: cluster
  summary: The deployment has a component that spans nodes, and the operator has neither Grove nor LeaderWorkerSet to run it with.
  action: Install Grove, or LeaderWorkerSet with Volcano, and restart Dynamo's operator so that it finds them. Or fit the component on one node.
  commands:
    - kubectl api-resources | grep -E 'grove|leaderworkerset|volcano'
    - kubectl get deployments -A | grep dynamo-operator
  reference: https://github.com/ai-dynamo/dynamo/tree/main/deploy/operator/internal/controller
  examples:
    - 'Ready=False no_multinode_orchestrator_available: no multinode orchestrator available'
  near_misses:
    - 'Ready=False pending: multinode orchestrator available, waiting for pods'

- id: dynamo-reconcile-failed
  role: cause
  category: operator.reconcile
  in: [condition]
  kind: 'Dynamo\w+|'
  pattern: 'Ready=False (?:failed_to_\w+|rolling_update_failed)'
  unless: 'the object has been modified'
  rank: fallback
  summary: Dynamo's operator cannot build what {name|the deployment} describes.
  action: Correct what the quoted message names, apply the deployment again, and wait for Ready before looking deeper.
  commands:
    - kubectl describe dynamographdeployment {name} -n {namespace}
    - kubectl get pods -A | grep dynamo-operator
    - kubectl wait --for=condition=Ready dynamographdeployment {name} -n {namespace} --timeout=10m
  reference: https://github.com/ai-dynamo/dynamo/tree/main/deploy/operator/internal/controller
  examples:
    - 'Ready=False failed_to_reconcile_the_resources: checkpoint is not compatible'
  near_misses:
    - 'Ready=False some_resources_are_not_ready: Resources not ready: chat-worker: not ready'

- id: dynamo-not-ready
  role: victim
  category: operator.reconcile
  in: [condition]
  kind: 'DynamoGraphDeployment'
  pattern: 'Ready=False|Phase=failed'
  rank: fallback
  summary: The DynamoGraphDeployment {name} is not Ready, and no pod in the evidence says why.
  action: Its pods hold the reason, so collect them. If it has none, read its events and the operator's log.
  commands:
    - nightly-rca collect --namespace {namespace} --deployment-name {name} --diagnose
    - kubectl describe dynamographdeployment {name} -n {namespace}
  reference: https://github.com/ai-dynamo/dynamo/tree/main/deploy/operator/internal/controller
  examples:
    - 'Ready=False some_resources_are_not_ready: Resources not ready: chat: podclique/chat-0-decode: desired=2, ready=1'
    - 'Phase=failed'
  near_misses:
    - 'Ready=True all_resources_are_ready: All resources are ready'

- id: model-download-job-failed
  role: symptom
  category: model.download
  in: [analysis]
  summary: The job {name}, which fills the model cache, failed.
  action: Read its log for the hub's answer, and correct the token, the model id or the claim's size. A failed Job does not run again, so delete it and apply it anew.
  commands:
    - kubectl logs job/{name} -n {namespace} --tail=100 | nightly-rca -
    - kubectl get pvc -n {namespace}
  reference: https://github.com/ai-dynamo/dynamo/tree/main/recipes
