# How kubectl prints each kind. The kinds of an operator are beside its rules, in diagnose/systems/, and are tried first.
# A kind's short name follows a slash, and `others` lists the kinds of which only the names matter.
#   tables: sets of headings by which its table is known; the first kind that fits has the table
#   fields: the field that a column or a line of `describe` stands for, by its label in lower case and without spaces
#   lists:  its members that are lists, which `describe` does not show
#   entry:  for a kind that is only an entry in another object's status, how its JSON starts and which members it has
any:
  fields: {storageclass: spec.storageClassName, provisioner: provisioner, volumebindingmode: volumeBindingMode,
           phase: status.phase, state: status.state}
  lists: [conditions, parents, parentRefs, ports, listeners, addresses, rules, backendRefs, ownerReferences]
Pod/po: {tables: 'NAME,READY,STATUS,RESTARTS'}
PersistentVolumeClaim/pvc:
  tables: NAME,STATUS,VOLUME,CAPACITY
  fields: {status: status.phase, volume: spec.volumeName, capacity: status.capacity.storage}
PersistentVolume/pv: {tables: 'NAME,RECLAIM POLICY,CLAIM', fields: {status: status.phase}}
StorageClass/sc: {tables: 'NAME,PROVISIONER'}
DaemonSet/ds: {tables: 'NAME,DESIRED,NODE SELECTOR'}
Deployment/deploy:
  tables: NAME,READY,UP-TO-DATE,AVAILABLE
  fields: {up-to-date: status.updatedReplicas, available: status.availableReplicas}
ReplicaSet/rs:
  tables: NAME,DESIRED,CURRENT,READY
  fields: {desired: spec.replicas, current: status.replicas, ready: status.readyReplicas}
Job: {tables: 'NAME,COMPLETIONS,DURATION', fields: {suspend: spec.suspend, backofflimit: spec.backoffLimit}}
Service/svc: {tables: 'NAME,TYPE,CLUSTER-IP', fields: {type: spec.type}}
EndpointSlice: {tables: 'NAME,ADDRESSTYPE,ENDPOINTS'}
Endpoints/ep: {tables: 'NAME,ENDPOINTS,AGE'}
ResourceQuota/quota: {tables: 'NAME,REQUEST,LIMIT,AGE'}
Gateway/gtw: {tables: 'NAME,CLASS,ADDRESS,PROGRAMMED', fields: {class: spec.gatewayClassName}}
GatewayClass/gc: {tables: 'NAME,CONTROLLER,ACCEPTED'}
HTTPRoute: {tables: 'NAME,HOSTNAMES,AGE'}
JobSet/js: {tables: 'NAME,TERMINALSTATE,RESTARTS'}
Namespace/ns: {fields: {status: status.phase}}
# People list the accelerators of nodes with custom columns.
Node/no: {tables: ['NAME,STATUS,ROLES,VERSION', 'NAME,GPU', 'NAME,GPUS']}
others: [Event/ev, ServiceAccount/sa, Secret, ConfigMap/cm, LimitRange/limits, StatefulSet/sts, CronJob/cj, Ingress/ing,
         HorizontalPodAutoscaler/hpa, PodDisruptionBudget/pdb, Lease, ResourceClaim, InferencePool, LeaderWorkerSet/lws,
         PyTorchJob, MPIJob, TrainJob, PodGroup, VariantAutoscaling/va]
