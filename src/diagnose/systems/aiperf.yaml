# How kubectl prints AIPerf's kinds; read/kubectl/kinds.yaml explains the keys.
# The second table is that of `aiperf kube list`.
AIPerfJob/apj: {tables: ['NAME,PHASE,STAGE,QPS', 'NAME,PHASE,WORKERS,PROGRESS']}
