# For ON_CALL_KIND=webhook. Only the receiver differs from slack.yml.
route:
  # The watchdog's alerts go to on-call too, so that none can end here unseen.
  receiver: on-call
  group_by: [alertname, about]
  group_wait: 10s
  repeat_interval: 4h
  routes:
    - { matchers: ['severity!="page"'], group_wait: 0s, repeat_interval: 24h }

# An outage pages by its own name, and not also by each thing that it breaks.
inhibit_rules:
  - source_matchers: ['alertname=~"PanoutPostgresDown|PanoutNatsDown"']
    target_matchers:
      - alertname=~"Panout(ServiceDown|OutboxStuck|ConsumerLag|JobFailing|HttpErrors)"

receivers:
  - name: on-call
    webhook_configs:
      # url_file needs Alertmanager 0.26 or later.
      - url_file: /run/secrets/on_call_url
