apiVersion: kueue.x-k8s.io/v1beta1
kind: Workload
metadata:
  name: raycluster-train-5d1c2
  namespace: demo
spec:
  queueName: team-a
status:
  conditions:
  - lastTransitionTime: "2026-03-11T06:00:00Z"
    message: 'couldn''t assign flavors to pod set worker: insufficient unused quota for nvidia.com/gpu in flavor h100, 4 more needed'
    reason: Pending
    status: "False"
    type: QuotaReserved
