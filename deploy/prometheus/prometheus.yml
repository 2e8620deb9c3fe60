global:
  scrape_interval: 30s
  evaluation_interval: 30s
  # Pages link to these.
  external_labels:
    console: ${PANOUT_PUBLIC_URL}
    grafana: ${GRAFANA_URL}

rule_files: [rules.yml]

alerting:
  alertmanagers:
    - static_configs: [{ targets: ["alertmanager:9093"] }]

scrape_configs:
  # The rules and the dashboard expect job="panout" and a `service` label on every replica.
  - job_name: panout
    dns_sd_configs:
      - { names: [api], type: A, port: 8401 }
      - { names: [ledger, evidence, scorer, review, watchdog], type: A, port: 8400 }
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: service }
  - job_name: alertmanager
    static_configs: [{ targets: ["alertmanager:9093"] }]
