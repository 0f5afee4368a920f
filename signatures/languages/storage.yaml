# Full or broken volumes, as a process sees them.

- id: shared-memory-full
  role: cause
  category: storage.full
  verdict: deterministic
  in: [log, step, state]
  pattern:
    - '(?:/dev/shm|shared memory|</torch_|shm_open|/psm_|\bshm(?:utils)?\.(?:h|cc):\d+ NCCL WARN ).{0,160}No space left on device|No space left on device.{0,40}/dev/shm'
    - 'Error while (?:creating|attaching to) shared memory segment /dev/shm/nccl-\S+ \(size \d+\)\s*$'
    - 'Not enough memory to write total of \d+ bytes\. Please check that /dev/shm|Insufficient space in /dev/shm'
    - 'insufficient shared memory \(shm\)|out of shared memory\. Please try to raise|exceeds /dev/shm size'
  rank: decisive
  summary: /dev/shm is too small. Without a volume there, a container gets 64 MiB.
  action: Mount an emptyDir with medium Memory at /dev/shm, or raise its sizeLimit.
  reference: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  examples:
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl-Qx81aa to 9637892 bytes, error: No space left on device (28)'
    - 'Error while creating shared memory segment /dev/shm/nccl-Qx81aa (size 9637888)'
    - 'include/shm.h:28 NCCL WARN Call to posix_fallocate failed : No space left on device'
    - 'UCX  ERROR Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory.'
    - 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
    - 'OSError: [Errno 28] No space left on device: ''/dev/shm/psm_0a1b'''
    - 'RuntimeError: Insufficient space in /dev/shm'
    - 'It is possible that dataloader''s workers are out of shared memory. Please try to raise your shared memory limit.'
    - 'ValueError: The configured object store size (40.0 GB) exceeds /dev/shm size (0.06 GB).'
  near_misses:
    - 'NCCL INFO Allocated 9637892 bytes of shared memory in /dev/shm/nccl-Qx81aa'

- id: bus-error
  role: cause
  category: storage.full
  in: [log, step]
  pattern: 'Fatal Python error: Bus error|SIGBUS received at time|Bus error +\(core dumped\)|Caught signal 7 \(Bus error'
  rank: fallback
  summary: The process touched mapped memory that had no storage behind it, which is most often a full /dev/shm.
  action: Mount a larger in-memory emptyDir at /dev/shm. If it is large already, check the volume from which the weights are mapped.
  reference: https://github.com/vllm-project/vllm/issues/1111
  examples:
    - 'Fatal Python error: Bus error'
    - '*** SIGBUS received at time=1767225600 on cpu 17 ***'
    - './serve.sh: line 4:    17 Bus error               (core dumped) python3 serve.py'
    - '[node-3:71   :0:71] Caught signal 7 (Bus error: nonexistent physical address)'
  near_misses:
    - 'PCI bus error counters: 0'

- id: volume-full
  role: cause
  category: storage.full
  in: [log, state]
  pattern:
    - '\[Errno 28\] No space left on device|No space left on device \((?:os error )?28\)|: [Nn]o space left on device'
    - 'database or disk is full'
  unless: '/dev/shm|\bshm(?:utils)?\.(?:h|cc):|inotify|fsnotify|ibv_|failed to (?:pull|extract|create containerd|register layer|copy)|/var/lib/(?:containerd|containers|kubelet)'
  rank: decisive
  summary: A volume that the container writes to is full.
  action: Enlarge the model or cache volume, or clear old models from it. Check that HF_HOME points at that volume.
  commands:
    - kubectl describe pod {pod} -n {namespace}
    - kubectl get pvc -n {namespace}
  reference: https://man7.org/linux/man-pages/man3/errno.3.html
  examples:
    - 'OSError: [Errno 28] No space left on device'
    - 'RuntimeError: Data processing error: CAS service error : IO Error: No space left on device (os error 28)'
    - 'sqlite3.OperationalError: database or disk is full'
  near_misses:
    - 'Free space left on device: 120 GiB'

- id: volume-quota-exceeded
  cause: volume-full
  role: cause
  category: storage.full
  verdict: deterministic
  in: [log, state]
  pattern: '[Dd]isk quota exceeded'
  unless: 'session key'
  rank: decisive
  summary: The volume's quota is used up.
  action: Enlarge the claim, or clear old models and caches from it.
  commands:
    - kubectl get pvc -n {namespace}
  reference: https://man7.org/linux/man-pages/man3/errno.3.html
  examples:
    - 'OSError: [Errno 122] Disk quota exceeded'
  near_misses:
    - 'exceeded quota: compute-resources'

- id: download-will-not-fit
  role: cause
  category: storage.full
  in: [log, step]
  pattern: 'Not enough free disk space to download the file\. The expected file size is'
  unless: 'only has 0\.00 MB'
  fatal: false
  summary: The cache volume has less room than the file that is being downloaded.
  action: Enlarge the volume, or point HF_HOME at a larger one.
  reference: https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/file_download.py
  examples:
    - 'UserWarning: Not enough free disk space to download the file. The expected file size is: 4976.70 MB. The target location /cache only has 310.20 MB free disk space.'
  near_misses:
    - 'Not enough free disk space to download the file. The expected file size is: 1.00 MB. The target location /bucket only has 0.00 MB free disk space.'

- id: volume-io-failed
  role: cause
  category: storage.mount
  in: [log]
  pattern:
    - '[Ss]tale (?:NFS )?file handle'
    - '\[Errno 5\] Input/output error|Input/output error \(os error 5\)|(?:read|write|open|stat) /\S+: input/output error'
    - 'Transport endpoint is not connected: ''/|\[Errno 37\] No locks available'
  level: error
  rank: decisive
  summary: A mounted volume stopped answering, or a file on it was replaced while in use.
  action: Check the file server and the storage driver on {node|that node}. Give each pod its own compile cache if they share one.
  reference: https://man7.org/linux/man-pages/man3/errno.3.html
  examples:
    - 'OSError: [Errno 116] Stale file handle'
    - 'OSError: [Errno 5] Input/output error: ''/mnt/models/config.json'''
    - 'OSError: [Errno 107] Transport endpoint is not connected: ''/data/model'''
    - 'Error: Input/output error (os error 5)'
    - 'read /models/config.json: input/output error'
    - 'OSError: [Errno 37] No locks available'
  near_misses:
    - 'Opened a file handle on /mnt/models'
