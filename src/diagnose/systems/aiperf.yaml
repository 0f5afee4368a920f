# How kubectl prints AIPerf's kinds; read/kubectl/kinds.yaml explains the keys.
AIPerfJob/apj: {tables: 'NAME,PHASE,STAGE,QPS'}
