# How kubectl prints KubeRay's kinds; read/kubectl/kinds.yaml explains the keys.
RayCluster:
  tables: NAME,DESIRED WORKERS,AVAILABLE WORKERS
  fields: {status: status.state, desiredworkers: status.desiredWorkerReplicas,
           availableworkers: status.availableWorkerReplicas}
  lists: workerGroupSpecs
RayJob:
  tables: NAME,JOB STATUS,DEPLOYMENT STATUS
  fields: {jobstatus: status.jobStatus, deploymentstatus: status.jobDeploymentStatus}
RayService: {tables: 'NAME,SERVICE STATUS,NUM SERVE ENDPOINTS', fields: {servicestatus: status.serviceStatus}}
