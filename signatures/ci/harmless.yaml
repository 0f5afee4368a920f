# Errors and warnings that steps print on their way to passing.

- id: curl-will-retry
  role: benign
  in: [step]
  pattern:
    - 'curl: \((?:6|7|18|28|35|52|56|92)\) '
    - 'curl: \(22\) The requested URL returned error: (?:5\d\d|429|408)'
  unless: 'returned error: 40[0-7]'
  nearby: 'Will retry in \d+ seconds?\. (?:[3-9]|\d\d+) retries left'
  summary: curl had several tries left after this error.
  reference: https://curl.se/docs/manpage.html#--retry
  examples:
    - |-
      curl: (28) Connection timed out after 10001 milliseconds
      Warning: Problem : timeout. Will retry in 1 seconds. 5 retries left.
    - |-
      curl: (22) The requested URL returned error: 503
      Warning: Problem : HTTP error. Will retry in 1 seconds. 3 retries left.
  near_misses:
    - |-
      Warning: Problem : HTTP error. Will retry in 4 seconds. 1 retries left.
      curl: (22) The requested URL returned error: 503

- id: actions-housekeeping
  role: benign
  in: [step, annotation]
  pattern:
    - '(?:Failed to (?:save|restore): |Failed to (?:save|restore) cache|Restore cache failed|Unable to reserve cache with key|Cache service responded with)'
    - 'No files were found with the provided path: .* No artifacts will be uploaded'
    - 'make(?:\[\d+\])?: \[.*\] Error \d+ \(ignored\)'
  unless: '##\[error\]No files were found'
  summary: A cache, an upload or a command that may fail did so, and the job went on.
  reference: https://github.com/actions/toolkit/tree/main/packages/cache
  examples:
    - '##[warning]Failed to restore: Cache service responded with 503'
    - '##[warning]No files were found with the provided path: /tmp/pod-logs. No artifacts will be uploaded.'
    - 'make: [Makefile:12: clean] Error 1 (ignored)'
    - '##[warning]Failed to save cache: upload was interrupted'
    - '##[warning]Restore cache failed: Dependencies file is not found in /work.'
    - 'Unable to reserve cache with key linux-go-0a1b, another job may be creating this cache.'
  near_misses:
    - 'make: *** [Makefile:12: clean] Error 1'
