# How kubectl prints NVCRE's kinds; read/kubectl/kinds.yaml explains the keys.
# An entry of a Certification's status.categoryStatuses. Its domains are named, as Google's errors start with one too.
CertificationCategory:
  entry:
    start: '"domain": ?"(?:communication|diagnostics|training)",'
    name: [domain, variant]
    namespace: [workflowRef, namespace]
    phase: status
others: [Certification, Workflow, BandwidthMeasurement, GoodputMeasurement]
