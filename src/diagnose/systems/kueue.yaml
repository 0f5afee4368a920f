# How kubectl prints Kueue's kinds; read/kubectl/kinds.yaml explains the keys.
Workload/wl:
  tables: ['NAME,QUEUE,ADMITTED', 'NAME,QUEUE,ADMITTED BY']
  fields: {queue: spec.queueName}
  lists: [podSets, admissionChecks, podSetAssignments]
LocalQueue/lq: {tables: 'NAME,CLUSTERQUEUE,PENDING WORKLOADS', fields: {clusterqueue: spec.clusterQueue}}
ClusterQueue/cq:
  tables: NAME,COHORT,PENDING WORKLOADS
  fields: {cohort: spec.cohort}
  lists: [flavors, flavorsReservation, flavorsUsage, resourceGroups]
any: {fields: {pendingworkloads: status.pendingWorkloads, admittedworkloads: status.admittedWorkloads}}
others: [ResourceFlavor/rf, AdmissionCheck, Cohort, ProvisioningRequest]
