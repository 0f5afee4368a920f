# What `collect` saves besides pods and events. Names are as `kubectl api-resources -o name` prints them.
#
#   workloads  namespaced, and narrowed by --selector and --deployment-name
#   shared     namespaced, and always saved whole
#   cluster    not namespaced
#   operator   wildcards for the names of its pods and deployment, and of its webhook's service; its usual namespaces
#
# A system is skipped where none of its resources exists. docs/collect-rbac.yaml must allow all that is here.
- name: Kubernetes
  built_in: true
  workloads: [deployments.apps, replicasets.apps, statefulsets.apps, daemonsets.apps, jobs.batch]
  shared: [persistentvolumeclaims, services, endpointslices.discovery.k8s.io, resourcequotas, limitranges]
  cluster: [nodes, storageclasses.storage.k8s.io]

- name: Gateway API
  shared: [gateways.gateway.networking.k8s.io, httproutes.gateway.networking.k8s.io]
  cluster: [gatewayclasses.gateway.networking.k8s.io]
  operator:
    pods: ['istiod*', 'kgateway*', 'agentgateway*', 'envoy-gateway*']
    webhooks: ['istiod*']
    namespaces: [istio-system, kgateway-system, agentgateway-system, envoy-gateway-system]
    optional: true  # a cloud's gateway has no controller in the cluster

- name: Inference extension
  shared: [inferencepools.inference.networking.k8s.io, inferencepools.inference.networking.x-k8s.io]

- name: LeaderWorkerSet
  workloads: [leaderworkersets.leaderworkerset.x-k8s.io]
  operator:
    pods: ['*lws-controller-manager*']
    webhooks: ['*lws-webhook-service*']
    namespaces: [lws-system]

- name: JobSet
  workloads: [jobsets.jobset.x-k8s.io]
  operator:
    pods: ['*jobset-controller*']
    webhooks: ['*jobset-webhook-service*']
    namespaces: [jobset-system, kubeflow-system]

- name: Kueue
  workloads: [workloads.kueue.x-k8s.io]
  shared: [localqueues.kueue.x-k8s.io]
  cluster:
    - clusterqueues.kueue.x-k8s.io
    - resourceflavors.kueue.x-k8s.io
    - admissionchecks.kueue.x-k8s.io
    - cohorts.kueue.x-k8s.io
  operator:
    pods: ['*kueue-controller-manager*']
    webhooks: ['*kueue-webhook-service*']
    namespaces: [kueue-system, cpaas-system]

- name: KubeRay
  workloads: [rayclusters.ray.io, rayjobs.ray.io, rayservices.ray.io]
  operator:
    pods: ['*kuberay-operator*']
    webhooks: ['*kuberay*']
    namespaces: [ray-system, kuberay-system, cpaas-system]

- name: Kubeflow Training
  workloads: [pytorchjobs.kubeflow.org]
  operator:
    pods: ['*training-operator*']
    webhooks: ['*training-operator*']
    namespaces: [kubeflow]

- name: Kubeflow Trainer
  workloads: [trainjobs.trainer.kubeflow.org]
  operator:
    pods: ['*trainer-controller-manager*']
    webhooks: ['*trainer-controller-manager*']
    namespaces: [kubeflow-system]

- name: Dynamo
  workloads:
    - dynamographdeployments.nvidia.com
    - dynamocomponentdeployments.nvidia.com
    - dynamographdeploymentrequests.nvidia.com
  operator:
    pods: ['*dynamo-operator*']
    webhooks: ['*dynamo-operator*']
    namespaces: [dynamo-system]

- name: AIPerf
  workloads: [aiperfjobs.aiperf.nvidia.com]
  operator:
    pods: ['*aiperf-operator*']
    webhooks: ['*aiperf-operator*']
    namespaces: [aiperf-system]

- name: NVCRE
  workloads:
    - certifications.nvcre.nvidia.com
    - workflows.nvcre.nvidia.com
    - jobs.nvcre.nvidia.com
    - workloadruns.nvcre.nvidia.com
    - bandwidthmeasurements.nvcre.nvidia.com
    - goodputmeasurements.nvcre.nvidia.com
  cluster: [logprofiles.nvcre.nvidia.com]
  operator:
    pods: ['*nvcre-manager*']
    webhooks: ['*nvcre*']
    namespaces: [nvcre]
