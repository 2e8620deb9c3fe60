"""What the watchdog says to people, in their language."""

import re
from collections.abc import Sequence

from panout.fields import Language
from panout_watchdog.rules import Metric

_NOT_ONE_LINE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")

# Each phrase is a pair: Traditional Chinese, then English.
Phrase = tuple[str, str]

_HEADLINES: dict[Metric, Phrase] = {
    Metric.HIT_RATE: (
        "命中率 {value:.0%}，低於 {threshold:.0%}",
        "hit rate {value:.0%}, under {threshold:.0%}",
    ),
    Metric.EVIDENCE_COVERAGE: (
        "證據覆蓋率 {value:.0%}，低於 {threshold:.0%}",
        "evidence coverage {value:.0%}, under {threshold:.0%}",
    ),
    Metric.FALSE_POSITIVE_RATE: (
        "誤判率 {value:.0%}，高於 {threshold:.0%}",
        "false-positive rate {value:.0%}, over {threshold:.0%}",
    ),
    Metric.HIGH_RISK_REVIEW: (
        "{value:.0f} 筆高風險預測需要處理",
        "high-risk predictions to look at: {value:.0f}",
    ),
    Metric.STALE_PREDICTIONS: (
        "{value:.0f} 筆預測逾期未結",
        "predictions open long after their deadline: {value:.0f}",
    ),
    Metric.SYNC_ERRORS: (
        "同步連續兩次錯誤率達 {value:.0%}",
        "sync errors of {value:.0%} on two runs in a row",
    ),
    Metric.SOURCE_SILENT: (
        "來源已 {value:.0f} 小時沒有同步",
        "a source has not synced for {value:.0f} hours",
    ),
    Metric.REVIEWS_SILENT: (
        "已 {value:.0f} 天沒有收到新的回顧",
        "no review has arrived for {value:.0f} days",
    ),
    Metric.REVIEWS_EMPTY: ("最近一次回顧沒有任何預測", "the latest review carried no predictions"),
    Metric.REVIEWS_REJECTED: (
        "最近一次回顧有內容被退回",
        "the latest review was rejected, in whole or in part",
    ),
}
_CONNECTOR = ("修復連接器", "Fix the connector")
_PUBLISHER = ("修復發布回顧的程式", "Fix the publisher")
_REMEDIATIONS: dict[Metric, Phrase] = {
    Metric.HIT_RATE: ("暫停自動化，並修訂評分準則", "Pause automation and revise the rubric"),
    Metric.EVIDENCE_COVERAGE: ("補上或同步缺少的來源", "Connect or sync the missing sources"),
    Metric.FALSE_POSITIVE_RATE: (
        "修訂評分準則，並擴充黃金資料集",
        "Revise the rubric and extend the golden set",
    ),
    Metric.HIGH_RISK_REVIEW: ("審核這些項目", "Review them"),
    Metric.STALE_PREDICTIONS: ("做出判定，或同步它們的來源", "Settle them, or sync their sources"),
    Metric.SYNC_ERRORS: _CONNECTOR,
    Metric.SOURCE_SILENT: _CONNECTOR,
    Metric.REVIEWS_SILENT: _PUBLISHER,
    Metric.REVIEWS_EMPTY: _PUBLISHER,
    Metric.REVIEWS_REJECTED: _PUBLISHER,
}
PHRASES: dict[str, Phrase] = {
    "raised": ("警示", "Alert"),
    "reminder": ("提醒", "Reminder"),
    "escalated": ("已逾期，升級處理", "Overdue, escalated"),
    "resolved": ("已解除", "Resolved"),
    "owner": ("擁有者", "owner"),
    "governance": ("治理", "governance"),
    "implementer": ("實作者", "implementer"),
    "duty": ("負責：{owner}　期限：{due}", "Owner: {owner}. Due: {due}."),
    "items": ("今天需要你處理的預測", "Predictions that need you today"),
    "more": ("另有 {count} 筆", "and {count} more"),
    "digest": ("每週摘要：{start} 至 {end}", "Weekly digest: {start} to {end}"),
    "hit_rate": ("命中率", "Hit rate"),
    "estimated_hit_rate": ("估計命中率", "Estimated hit rate"),
    "evidence_coverage": ("證據覆蓋率", "Evidence coverage"),
    "false_positive_rate": ("誤判率", "False-positive rate"),
    "time_to_validation": ("驗證天數（中位數）", "Days to validation (median)"),
    "review_quality_delta": ("回顧品質變化", "Review quality change"),
    "figure": ("{name}：{value}（{count} 筆）", "{name}: {value} (n={count})"),
    "unknown": ("未知", "unknown"),
    "misses": ("未命中：{count} 筆", "Misses: {count}"),
    "waiting": ("等待判定：{count} 筆", "Decisions waiting: {count}"),
    "test": ("測試警示", "Test alert"),
    "test_body": ("這個頻道可以收到 Panout 的警示。", "This channel receives Panout's alerts."),
}


def pick(phrase: Phrase, language: Language) -> str:
    return phrase[language == "en"]


def say(key: str, language: Language, **values: object) -> str:
    return pick(PHRASES[key], language).format(**values)


def one_line(text: str | None, most: int = 80) -> str:
    """Users' text on one line, so that it cannot pass for a line of Panout's own."""
    line = _NOT_ONE_LINE.sub(" ", text or "").strip()
    return line if len(line) <= most else f"{line[: most - 1]}…"


def headline(metric: Metric, value: float, threshold: float, language: Language) -> str:
    return pick(_HEADLINES[metric], language).format(value=value, threshold=threshold)


def remediation(metric: Metric, notes: Sequence[str], language: Language) -> str:
    advice = pick(_REMEDIATIONS[metric], language)
    return f"{advice} ({one_line(', '.join(notes), 300)})" if notes else advice
