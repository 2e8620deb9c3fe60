# Pages for on-call. Each has an entry in docs/runbook.md.
# Gauges read from the database are the same on every replica, so take their max, never their sum.
# The links need the external labels `console` and `grafana`: see prometheus.yml.
groups:
  - name: panout
    rules:
      # Each keeps its last value while no process reports it, so that a page does not resolve
      # merely because its cause went out of sight.
      - record: panout:postgres_up:last
        expr: max(panout_postgres_up) or panout:postgres_up:last
      - record: panout:nats_up:last
        expr: max(panout_nats_up) or panout:nats_up:last
      - record: panout:dead_letters:last
        expr: max(panout_dead_letters) or panout:dead_letters:last
      - record: panout:outbox_age_seconds:last
        expr: max(panout_outbox_age_seconds) or panout:outbox_age_seconds:last
      - record: panout:failed_deliveries:last
        expr: max by (channel) (panout_failed_deliveries) or panout:failed_deliveries:last
      - record: panout:alert_channels:last
        expr: max by (role) (panout_alert_channels) or panout:alert_channels:last

      - alert: PanoutPostgresDown
        expr: panout:postgres_up:last == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: 'PostgreSQL does not answer.'
          description: >-
            Panout refuses requests with 503, and events wait on the bus. Nothing is lost. Start
            PostgreSQL, or check its disk and password; the services reconnect by themselves.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutpostgresdown"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutNatsDown
        expr: panout:nats_up:last == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: 'NATS does not answer.'
          description: >-
            PLS cannot publish, and Panout keeps its own events in the outbox. Start NATS, or check
            its disk and password; the services reconnect by themselves.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutnatsdown"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutServiceDown
        expr: |
          label_replace(absent(up{job="panout", service="api"} == 1), "service", "api", "", "")
          or label_replace(absent(up{job="panout", service="ledger"} == 1), "service", "ledger", "", "")
          or label_replace(absent(up{job="panout", service="evidence"} == 1), "service", "evidence", "", "")
          or label_replace(absent(up{job="panout", service="scorer"} == 1), "service", "scorer", "", "")
          or label_replace(absent(up{job="panout", service="review"} == 1), "service", "review", "", "")
          or label_replace(absent(up{job="panout", service="watchdog"} == 1), "service", "watchdog", "", "")
        for: 2m
        labels: { severity: page }
        annotations:
          summary: 'No replica of {{ $labels.service }} is up.'
          description: >-
            Its work waits, and nothing is lost. Read the end of its log, which names the cause, and
            start it again.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutservicedown"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutDeadLetters
        expr: panout:dead_letters:last > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: 'Messages parked with an error: {{ $value }}.'
          description: >-
            The others carry on. Run `panout dead-letters list`, fix the cause and `retry`, or
            `dismiss` them.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutdeadletters"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutOutboxStuck
        expr: panout:outbox_age_seconds:last > 120
        for: 2m
        labels: { severity: page }
        annotations:
          summary: 'An event has waited {{ $value | humanizeDuration }} to reach the bus.'
          description: >-
            It is saved, and Panout keeps trying. Check that NATS has JetStream on, and room on its
            disk.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutoutboxstuck"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutConsumerLag
        expr: |
          max by (consumer) (panout_consumer_lag) > 500
          or max by (consumer) (panout_consumer_lag) and max by (consumer) (panout_consumer_oldest_seconds) > 300
        for: 10m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.consumer }} is behind by {{ $value }} events.'
          description: >-
            The stream keeps them for 14 days. After a backfill, wait. Otherwise run `panout
            doctor`, and start the stage that it names, or PLS.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutconsumerlag"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutDeliveriesFailing
        expr: panout:failed_deliveries:last > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: 'Messages that have not reached {{ $labels.channel }}: {{ $value }}.'
          description: >-
            Panout retries an outage for 23 hours, and a refusal not at all. `panout test-alert
            --resend` shows the error, and sends them again once it is fixed.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutdeliveriesfailing"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutJobFailing
        expr: sum by (task) (increase(panout_job_failures_total[2m])) > 0
        for: 10m
        labels: { severity: page }
        annotations:
          summary: 'The background job {{ $labels.task }} keeps failing: {{ $value | printf "%.0f" }} times in two minutes.'
          description: >-
            Panout keeps trying it. The log line `job_failed` has the error.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutjobfailing"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutHttpErrors
        expr: |
          sum(rate(panout_request_seconds_count{status="5xx", route!~"/(healthz|readyz|metrics)"}[5m]))
          / sum(rate(panout_request_seconds_count{route!~"/(healthz|readyz|metrics)"}[5m])) > 0.05
        for: 5m
        labels: { severity: page }
        annotations:
          summary: '{{ $value | humanizePercentage }} of requests fail.'
          description: >-
            A failed request stored nothing, so callers can send it again. The api's log has each
            error.
          runbook_url: "{{ $externalLabels.console }}/runbook#panouthttperrors"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
      - alert: PanoutCannotPage
        expr: |
          label_replace(max(up{job="alertmanager"}) == 0, "cause", "Alertmanager is down", "", "")
          or label_replace(sum(increase(alertmanager_notification_requests_failed_total[10m])) > 0, "cause", "Alertmanager's receiver refuses pages", "", "")
          or label_replace(max(alertmanager_integrations) == 0, "cause", "Alertmanager has no receiver", "", "")
          or label_replace(panout:alert_channels:last == 0, "cause", "A role has no channel", "", "")
        for: 2m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.cause }}, so someone cannot be told.'
          description: >-
            Run `panout test-alert`, and fix the address or the policy until it says sent.
          runbook_url: "{{ $externalLabels.console }}/runbook#panoutcannotpage"
          dashboard_url: "{{ $externalLabels.grafana }}/d/panout"
