# Jobs, Kubeflow's training jobs, JobSets and LeaderWorkerSets. Most only report that a pod failed, whose own evidence
# says why.

- id: job-backoff-limit
  role: symptom
  category: crash.software
  in: [event, condition]
  pattern: 'has reached the specified backoff limit'
  rank: fallback
  summary: The job {name} failed more often than its backoffLimit allows.
  action: Read the log of a failed pod. With restartPolicy Never the failed pods are kept for that.
  commands:
    - kubectl logs job/{name} -n {namespace} --tail=100
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/job/job_controller.go
  examples:
    - 'BackoffLimitExceeded: Job has reached the specified backoff limit'
  near_misses:
    - 'Job has not reached its specified backoff limit yet'

- id: job-deadline-exceeded
  role: symptom
  category: test.timeout
  in: [event, state, condition]
  pattern: 'was active (?:on the node )?longer than (?:the )?specified deadline|TrainJob exceeded its active deadline|RayJob has passed the (?:active|preRunning)DeadlineSeconds'
  summary: The workload was stopped at its activeDeadlineSeconds.
  action: Find where its time went (queue, pull, start-up or work) before raising the deadline.
  commands:
    - kubectl describe {kind} {name} -n {namespace}
    - kubectl get events -n {namespace} --sort-by=.lastTimestamp
  reference: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/job/job_controller.go
  examples:
    - 'DeadlineExceeded: Job was active longer than specified deadline'
    - 'Failed=True DeadlineExceeded: TrainJob exceeded its active deadline'
    - 'Phase=Failed: The RayJob has passed the activeDeadlineSeconds. StartTime: 2026-01-02 03:04:05 +0000 UTC. ActiveDeadlineSeconds: 600'
  near_misses:
    - 'activeDeadlineSeconds: 3600'

- id: training-job-suspended
  role: symptom
  category: admission.quota
  in: [condition]
  kind: 'PyTorchJob|TFJob|MPIJob|XGBoostJob|PaddleJob|JAXJob|JobSet|Job'
  pattern: 'Suspended=True'
  rank: fallback
  expected: true
  summary: The {kind|job} {name} is suspended and has no pods, as it is while Kueue has not admitted it.
  action: Read its Workload's condition. With no Workload, check the kueue.x-k8s.io/queue-name label; then that the LocalQueue exists, and that its ClusterQueue covers every requested resource.
  commands:
    - kubectl get workloads -n {namespace} -o yaml
    - kubectl get {kind} {name} -n {namespace} --show-labels
    - kubectl get localqueues -n {namespace}
    - kubectl get clusterqueues -o yaml
  examples:
    - 'Suspended=True PyTorchJobSuspended: PyTorchJob train is suspended.'
  near_misses:
    - 'Suspended=False PyTorchJobResumed: PyTorchJob train is resumed.'

- id: training-replica-failed
  role: symptom
  category: crash.software
  in: [event, condition]
  pattern: 'is (?:failed|failing|restarting) because (?:\d+ )?\S+ replica\(s\) failed'
  rank: fallback
  summary: A replica of the training job {name} failed.
  action: Read the log of the replica that failed first; the others fail for having lost it.
  commands:
    - kubectl get pods -n {namespace} -l training.kubeflow.org/job-name={name} -o wide
  examples:
    - 'Failed=True PyTorchJobFailed: PyTorchJob train is failed because 1 Worker replica(s) failed.'
  near_misses:
    - 'Succeeded=True PyTorchJobSucceeded: PyTorchJob train is successfully completed.'

- id: training-runtime-missing
  role: cause
  category: config.missing
  verdict: deterministic
  in: [event, condition, log, step]
  pattern:
    - 'TrainingRuntime\.trainer\.kubeflow\.org \\*"(?P<runtime>[^"\\]+)\\*" not found'
    - 'TrainingRuntimeNotSupported'
  degrades: 2
  identity: [runtime]
  summary: The training runtime {runtime|that the TrainJob names} is not installed.
  action: Install Kubeflow Trainer's runtimes, or correct the name and kind in runtimeRef.
  commands:
    - kubectl get clustertrainingruntimes
    - kubectl get trainingruntimes -n {namespace}
  examples:
    - 'admission webhook "validator.trainjob.trainer.kubeflow.org" denied the request: ClusterTrainingRuntime.trainer.kubeflow.org "torch" not found'
    - 'Failed=True TrainingRuntimeNotSupported: unsupported runtime'
  near_misses:
    - 'clustertrainingruntime.trainer.kubeflow.org/torch created'

- id: jobset-failed
  role: symptom
  category: crash.software
  in: [event, condition]
  pattern: 'jobset failed due to (?:one or more job failures|reaching max number of restarts)|applying FailJobSet failure policy action'
  rank: fallback
  summary: A job of the JobSet {name} failed, and its policy allows no further restart.
  action: Read the pods of the job that the message names as the first to fail.
  commands:
    - kubectl get jobs,pods -n {namespace} -l jobset.sigs.k8s.io/jobset-name={name}
  reference: https://github.com/kubernetes-sigs/jobset/blob/main/pkg/constants/constants.go
  examples:
    - 'Failed=True FailedJobs: jobset failed due to one or more job failures (first failed job: bench-workers-0)'
    - 'FailJobSetFailurePolicyAction: applying FailJobSet failure policy action (first failed job: train-node-0)'
  near_misses:
    - 'RestartJobSetFailurePolicyAction: applying RestartJobSet failure policy action'

- id: leader-worker-group-recreated
  role: symptom
  category: crash.software
  in: [event]
  pattern: 'Worker pod (?P<member>\S+) failed, deleted leader pod \S+ to recreate group'
  rank: fallback
  summary: The pod {member} failed, so its whole group was recreated and the logs went with it.
  action: Follow that pod's log during the next start, or set the LeaderWorkerSet's restartPolicy to None while debugging.
  commands:
    - kubectl logs {member} -n {namespace} --all-containers --follow
  reference: https://github.com/kubernetes-sigs/lws/blob/main/pkg/controllers/pod_controller.go
  examples:
    - 'RecreateGroup: Worker pod server-0-1 failed, deleted leader pod server-0 to recreate group 0'
  near_misses:
    - 'GroupsProgressing: Created worker statefulset for leader pod server-0'
