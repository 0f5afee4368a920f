- id: ledger-schema-behind
  role: cause
  category: crash.config
  verdict: deterministic
  in: [log]
  pattern: 'schema is at revision (?P<found>\d+), this build needs (?P<needed>\d+)'
  summary: The database is at revision {found}, and the ledger needs {needed}.
  action: Add the missing migrations to the chart.
  examples: ['refusing to start: schema is at revision 7, this build needs 9']
  near_misses: ['schema is at revision 9, as this build needs']
