# How kubectl prints Dynamo's kinds; read/kubectl/kinds.yaml explains the keys.
DynamoGraphDeployment/dgd: {tables: 'NAME,READY,BACKEND,AGE'}
others: [DynamoComponentDeployment/dcd, DynamoGraphDeploymentRequest/dgdr, PodClique, PodCliqueSet]
