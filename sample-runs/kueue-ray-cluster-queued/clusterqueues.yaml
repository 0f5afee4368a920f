apiVersion: v1
items:
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata:
    name: team-a
  spec:
    cohort: shared
    resourceGroups:
    - coveredResources:
      - nvidia.com/gpu
      flavors:
      - name: h100
        resources:
        - name: nvidia.com/gpu
          nominalQuota: "8"
  status:
    flavorsReservation:
    - name: h100
      resources:
      - name: nvidia.com/gpu
        total: "4"
    pendingWorkloads: 1
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata:
    name: team-b
  spec:
    cohort: shared
    resourceGroups:
    - coveredResources:
      - nvidia.com/gpu
      flavors:
      - name: h100
        resources:
        - name: nvidia.com/gpu
          nominalQuota: "16"
  status:
    flavorsReservation:
    - name: h100
      resources:
      - name: nvidia.com/gpu
        total: "16"
    pendingWorkloads: 0
kind: List
