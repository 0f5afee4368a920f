apiVersion: ray.io/v1
kind: RayCluster
metadata:
  creationTimestamp: "2026-03-11T06:00:00Z"
  labels:
    kueue.x-k8s.io/queue-name: team-a
  name: train
  namespace: demo
spec:
  suspend: true
status:
  conditions:
  - lastTransitionTime: "2026-03-11T06:00:00Z"
    message: Head Pod not found
    reason: HeadPodNotFound
    status: "False"
    type: HeadPodReady
  - lastTransitionTime: "2026-03-11T06:00:00Z"
    reason: RayClusterSuspended
    status: "True"
    type: RayClusterSuspended
  state: suspended
