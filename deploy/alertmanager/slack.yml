# For ON_CALL_KIND=slack. Only the receiver differs from webhook.yml.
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
    slack_configs:
      - api_url_file: /run/secrets/on_call_url
        send_resolved: true
        title: "[{{ .Status }}, {{ .CommonLabels.severity }}] {{ .CommonLabels.alertname }}"
        title_link: "{{ (index .Alerts 0).Annotations.runbook_url }}"
        # `html` keeps a prediction's words from mentioning anyone. A resolved alert's summary
        # can be the one from when it fired, so only `recovery`, the new figure, is shown.
        text: |-
          {{ range .Alerts.Firing }}{{ .Annotations.summary | html }}
          {{ .Annotations.description | html }}
          {{ .Annotations.cases_url }}{{ .Annotations.dashboard_url }}
          {{ end }}{{ range .Alerts.Resolved }}{{ with .Annotations.recovery }}{{ . | html }}{{ else }}Resolved:{{ range .Labels.SortedPairs }} {{ .Value | html }}{{ end }}{{ end }}
          {{ end }}
