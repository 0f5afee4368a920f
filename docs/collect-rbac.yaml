# The least that `nightly-rca collect` needs. docs/collect.md shows how to bind these roles.
# They allow only reading, and no Secret or ConfigMap.

# Bind this with a RoleBinding in each namespace to collect.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nightly-rca-collect
rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [get, list]
  - apiGroups: ['']
    resources: [pods/log, namespaces]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list]
  - apiGroups: ['']
    resources: [events, persistentvolumeclaims, services, resourcequotas, limitranges]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gateways, httproutes]
    verbs: [list]
  - apiGroups: [inference.networking.k8s.io]
    resources: [inferencepools]
    verbs: [list]
  - apiGroups: [inference.networking.x-k8s.io]
    resources: [inferencepools]
    verbs: [list]
  - apiGroups: [leaderworkerset.x-k8s.io]
    resources: [leaderworkersets]
    verbs: [list]
  - apiGroups: [jobset.x-k8s.io]
    resources: [jobsets]
    verbs: [list]
  - apiGroups: [kueue.x-k8s.io]
    resources: [workloads, localqueues]
    verbs: [list]
  - apiGroups: [ray.io]
    resources: [rayclusters, rayjobs, rayservices]
    verbs: [list]
  - apiGroups: [kubeflow.org]
    resources: [pytorchjobs]
    verbs: [list]
  - apiGroups: [trainer.kubeflow.org]
    resources: [trainjobs]
    verbs: [list]
  - apiGroups: [nvidia.com]
    resources: [dynamographdeployments, dynamocomponentdeployments, dynamographdeploymentrequests]
    verbs: [list]
  - apiGroups: [aiperf.nvidia.com]
    resources: [aiperfjobs]
    verbs: [list]
  - apiGroups: [nvcre.nvidia.com]
    resources: [certifications, workflows, jobs, workloadruns, bandwidthmeasurements, goodputmeasurements]
    verbs: [list]
---
# Bind this with a ClusterRoleBinding. It covers only what is in no namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nightly-rca-collect-cluster
rules:
  - apiGroups: ['']
    resources: [nodes]
    verbs: [get, list]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list]
  - apiGroups: [gateway.networking.k8s.io]
    resources: [gatewayclasses]
    verbs: [list]
  - apiGroups: [kueue.x-k8s.io]
    resources: [clusterqueues, resourceflavors, admissionchecks, cohorts]
    verbs: [list]
  - apiGroups: [nvcre.nvidia.com]
    resources: [logprofiles]
    verbs: [list]
---
# Bind this with a RoleBinding in the namespace of each operator whose state and log you want.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: nightly-rca-collect-operator
rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [get, list]
  - apiGroups: ['']
    resources: [pods/log]
    verbs: [get]
  - apiGroups: ['']
    resources: [events]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
