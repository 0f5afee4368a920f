# Nodes that no kubelet serves, and a namespace for each situation that the scheduler and controllers produce.
apiVersion: v1
kind: Node
metadata: {name: gpu-1, labels: {pool: gpu}}
status:
  capacity: {cpu: '16', memory: 64Gi, pods: '20', nvidia.com/gpu: '4'}
  conditions: [{type: Ready, status: 'True', reason: KubeletReady}]
---
apiVersion: v1
kind: Node
metadata: {name: reserved-1, labels: {pool: reserved}}
spec: {taints: [{key: team, value: research, effect: NoSchedule}]}
status:
  capacity: {cpu: '16', memory: 64Gi, pods: '20'}
  conditions: [{type: Ready, status: 'True', reason: KubeletReady}]
---
apiVersion: v1
kind: Namespace
metadata: {name: tenant}
---
apiVersion: v1
kind: Pod
metadata: {name: trainer, namespace: tenant}
spec:
  nodeName: gpu-1
  containers: [{name: trainer, image: 'example.com/trainer:1', resources: {limits: {nvidia.com/gpu: 3}}}]
---
apiVersion: v1
kind: Namespace
metadata: {name: few-gpus}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: few-gpus}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      containers:
        - name: server
          image: example.com/server:1
          resources: {limits: {nvidia.com/gpu: 2}}
          args: [--api-key, planted-argument]
          env: [{name: HF_TOKEN, value: planted-variable}]
---
apiVersion: v1
kind: Secret
metadata: {name: hub, namespace: few-gpus}
stringData: {token: planted-secret}
---
apiVersion: v1
kind: Namespace
metadata: {name: too-large}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: too-large}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      containers:
        - name: server
          image: example.com/server:1
          resources: {limits: {nvidia.com/gpu: 16}}
---
apiVersion: v1
kind: Namespace
metadata: {name: tainted}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: tainted}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      nodeSelector: {pool: reserved}
      containers:
        - name: server
          image: example.com/server:1
---
apiVersion: v1
kind: Namespace
metadata: {name: unbound-claim}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: models, namespace: unbound-claim}
spec: {storageClassName: missing, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: unbound-claim}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      volumes: [{name: models, persistentVolumeClaim: {claimName: models}}]
      containers:
        - name: server
          image: example.com/server:1
---
apiVersion: v1
kind: Namespace
metadata: {name: over-quota}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: gpus, namespace: over-quota}
spec: {hard: {requests.nvidia.com/gpu: 1}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: over-quota}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      containers:
        - name: server
          image: example.com/server:1
          resources: {limits: {nvidia.com/gpu: 2}}
---
apiVersion: v1
kind: Namespace
metadata: {name: restricted, labels: {pod-security.kubernetes.io/enforce: restricted}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decode, namespace: restricted}
spec:
  selector: {matchLabels: {app: decode}}
  template:
    metadata: {labels: {app: decode}}
    spec:
      containers:
        - name: server
          image: example.com/server:1
