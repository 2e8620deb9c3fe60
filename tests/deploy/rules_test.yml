rule_files: [../../deploy/prometheus/rules.yml]

tests:
  - name: a service pages when its last replica is gone
    interval: 1m
    input_series:
      - { series: 'up{job="panout", service="api"}', values: 1x20 }
      - { series: 'up{job="panout", service="ledger"}', values: 1x20 }
      - { series: 'up{job="panout", service="evidence"}', values: 1x20 }
      - { series: 'up{job="panout", service="scorer"}', values: 1x20 }
      - { series: 'up{job="panout", service="review"}', values: 1x20 }
      - { series: 'up{job="panout", service="watchdog", instance="a"}', values: 0x20 }
      - { series: 'up{job="panout", service="watchdog", instance="b"}', values: 1x5 stale }
    promql_expr_test:
      - { eval_time: 5m, expr: 'ALERTS{alertname="PanoutServiceDown", alertstate="firing"}', exp_samples: [] }
      - eval_time: 9m
        expr: ALERTS{alertname="PanoutServiceDown", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutServiceDown", alertstate="firing", severity="page", service="watchdog"}' }

  - name: two replicas page once for dead letters
    interval: 1m
    input_series:
      - { series: 'panout_dead_letters{instance="a"}', values: 0 0 1x5 }
      - { series: 'panout_dead_letters{instance="b"}', values: 0 0 1x5 }
    promql_expr_test:
      - { eval_time: 1m, expr: 'ALERTS{alertname="PanoutDeadLetters", alertstate="firing"}', exp_samples: [] }
      - eval_time: 4m
        expr: ALERTS{alertname="PanoutDeadLetters", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutDeadLetters", alertstate="firing", severity="page"}' }

  - name: a page stands while its gauge is out of sight, and ends when it is seen to be well
    interval: 1m
    input_series:
      - { series: 'panout_dead_letters', values: 1x3 stale _x20 0x5 }
      - { series: 'panout_postgres_up', values: 0x3 stale _x20 1x5 }
    promql_expr_test:
      - eval_time: 20m
        expr: count(ALERTS{alertname=~"PanoutDeadLetters|PanoutPostgresDown", alertstate="firing"})
        exp_samples: [{ value: 2, labels: "{}" }]
      - { eval_time: 27m, expr: 'ALERTS{alertname=~"PanoutDeadLetters|PanoutPostgresDown"}', exp_samples: [] }

  - name: an outbox that keeps ageing pages
    interval: 1m
    input_series:
      - { series: 'panout_outbox_age_seconds', values: 0+60x10 }
    promql_expr_test:
      - { eval_time: 3m, expr: 'ALERTS{alertname="PanoutOutboxStuck", alertstate="firing"}', exp_samples: [] }
      - eval_time: 6m
        expr: ALERTS{alertname="PanoutOutboxStuck", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutOutboxStuck", alertstate="firing", severity="page"}' }

  - name: lag pages when it lasts, and a burst does not
    interval: 1m
    input_series:
      - { series: 'panout_consumer_lag{consumer="slow"}', values: 900x20 }
      - { series: 'panout_consumer_lag{consumer="burst"}', values: 900x4 0x15 }
    promql_expr_test:
      - eval_time: 12m
        expr: ALERTS{alertname="PanoutConsumerLag", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutConsumerLag", alertstate="firing", severity="page", consumer="slow"}' }

  - name: only the failing channel pages
    interval: 1m
    input_series:
      - { series: 'panout_failed_deliveries{channel="line"}', values: 2x10 }
      - { series: 'panout_failed_deliveries{channel="slack"}', values: 0x10 }
    promql_expr_test:
      - eval_time: 6m
        expr: ALERTS{alertname="PanoutDeliveriesFailing", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutDeliveriesFailing", alertstate="firing", severity="page", channel="line"}' }

  - name: a job pages when it keeps failing, and not for one failure
    interval: 1m
    input_series:
      - { series: 'panout_job_failures_total{task="scoring"}', values: 0+2x20 }
      - { series: 'panout_job_failures_total{task="outbox"}', values: 0 1x19 }
    promql_expr_test:
      - eval_time: 13m
        expr: ALERTS{alertname="PanoutJobFailing", alertstate="firing"}
        exp_samples:
          - { value: 1, labels: 'ALERTS{alertname="PanoutJobFailing", alertstate="firing", severity="page", task="scoring"}' }
