lanes:
  workflows: ['soak-*']
  names: ['^soak-(?P<guide>.+)-on-(?P<platform>.+)$']
artifacts: ['pod-snapshot*', 'nightly-rca-evidence*']
jobs:
  helpers: [page-on-call]
steps:
  setup: ['boot *']
  deploy: ['roll out *']
  wait: [settle]
  test: ['replay *']
  diagnostics: ['*snapshot*']
guide_folder: charts/{guide}
signatures: [signatures]
