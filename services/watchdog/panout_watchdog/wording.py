"""What the watchdog says to people, in their language."""

import re
from collections.abc import Sequence

from panout.fields import Language
from panout_watchdog.rules import Condition, Metric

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
    Metric.READER_ERRORS: (
        "語言模型沒有回答 {value:.0f} 筆預測",
        "predictions that the language model has not answered: {value:.0f}",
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
        "{value:.0f} 份回顧有內容被退回",
        "reviews rejected, in whole or in part: {value:.0f}",
    ),
}
_RECOVERIES: dict[Metric, Phrase] = {
    Metric.HIT_RATE: ("命中率現為 {value:.0%}", "the hit rate is now {value:.0%}"),
    Metric.EVIDENCE_COVERAGE: (
        "證據覆蓋率現為 {value:.0%}",
        "evidence coverage is now {value:.0%}",
    ),
    Metric.FALSE_POSITIVE_RATE: (
        "誤判率現為 {value:.0%}",
        "the false-positive rate is now {value:.0%}",
    ),
    Metric.HIGH_RISK_REVIEW: (
        "沒有高風險預測需要處理了",
        "no high-risk prediction is left to look at",
    ),
    Metric.STALE_PREDICTIONS: ("沒有逾期未結的預測了", "no prediction is stale any more"),
    Metric.READER_ERRORS: (
        "語言模型已回答所有預測",
        "the language model has answered every prediction",
    ),
    Metric.SYNC_ERRORS: ("同步錯誤率現為 {value:.0%}", "sync errors are now {value:.0%}"),
    Metric.SOURCE_SILENT: (
        "使用中的來源都在 {value:.0f} 小時內同步過",
        "every source in use synced at most {value:.0f} hours ago",
    ),
    Metric.REVIEWS_SILENT: ("{value:.0f} 天前收到了回顧", "a review arrived {value:.0f} days ago"),
    Metric.REVIEWS_EMPTY: ("最近一次回顧含有預測", "the latest review carried predictions"),
    Metric.REVIEWS_REJECTED: (
        "被退回的回顧都已接受或撤銷",
        "every rejected review has been accepted or dismissed",
    ),
}
_NO_MISSES = (
    "在來源補齊之前，不把預測判為未命中",
    "holding back misses until the sources have caught up",
)
_NOTHING = ("沒有自動處置", "nothing by itself")
_ALREADY_DONE: dict[Metric, Phrase] = {
    Metric.HIT_RATE: ("尚未暫停這個預測者", "it has not paused this predictor"),
    Metric.FALSE_POSITIVE_RATE: ("已把誤判計入晉升門檻", "counted the false positives at the gate"),
    Metric.HIGH_RISK_REVIEW: ("未經核准不改變任何狀態", "changed no status without approval"),
    Metric.EVIDENCE_COVERAGE: _NO_MISSES,
    Metric.SYNC_ERRORS: _NO_MISSES,
    Metric.SOURCE_SILENT: _NO_MISSES,
    Metric.REVIEWS_REJECTED: (
        "已收下正確的列，並保留其餘內容",
        "recorded the good rows, and kept the rest with their errors",
    ),
}
_PAUSED = ("已在晉升門檻暫停這個預測者", "paused this predictor at the gate")
_CONNECTOR = ("修復連接器", "Fix the connector")
_PUBLISHER = (
    "檢查 PLS 的回顧工作，以及它發布的 subject",
    "Check PLS's review job, and the subject that it publishes on",
)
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
    Metric.READER_ERRORS: (
        "檢查模型的金鑰、位址與每日額度",
        "Check the model's key, address and daily budget",
    ),
    Metric.SOURCE_SILENT: _CONNECTOR,
    Metric.REVIEWS_SILENT: _PUBLISHER,
    Metric.REVIEWS_EMPTY: _PUBLISHER,
    Metric.REVIEWS_REJECTED: (
        "修正發布程式後重送該份回顧，或以 `panout reviews dismiss` 撤銷",
        "Fix the publisher and send the review again, or `panout reviews dismiss` it",
    ),
}
_REMEDIES_BY_CONDITION: dict[Condition, Phrase] = {
    Condition.WAITING: (
        "有項目等待核准過久：請在待審佇列判定",
        "Some have waited too long: decide them in the queue",
    ),
    Condition.CONFLICTING: (
        "有項目的證據互相矛盾：請在待審佇列判定",
        "Some have conflicting evidence: decide them in the queue",
    ),
    Condition.OVERRULED: (
        "有建議的命中被人推翻：請查看當時引用的證據，再確認這則警示",
        "A proposed hit was overruled: read the evidence that it cited, then acknowledge this alert",
    ),
    Condition.POLLED: (
        "修復連接器，再執行 `panout sync`",
        "Fix the connector, then run `panout sync`",
    ),
    Condition.PUSHED: (
        "修復推送證據的程式，再重送該批資料",
        "Fix the connector that pushes it, then send the batch again",
    ),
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
    "critical": ("嚴重", "critical"),
    "warning": ("警告", "warning"),
    "severity": ("等級：{severity}　警示編號：{id}", "Severity: {severity}. Alert {id}."),
    "cases": ("依據 {count} 筆預測", "Cases: {count}"),
    "done": ("Panout 的處置：{what}", "What Panout has done: {what}."),
    "to_do": ("請處理：{what}", "What to do: {what}."),
    "still_paused": (
        "這個預測者仍在暫停中，須由擁有者恢復。",
        "The predictor stays paused until an owner resumes it.",
    ),
    "nothing_left": ("已沒有到期的預測可以計算", "no due prediction is left to count"),
    "ended": ("專案視為已結束", "the project is taken as ended"),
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


def recovery(metric: Metric, value: float, language: Language) -> str:
    return pick(_RECOVERIES[metric], language).format(value=value)


def already_done(metric: Metric, language: Language, *, is_paused: bool) -> str:
    return pick(_PAUSED if is_paused else _ALREADY_DONE.get(metric, _NOTHING), language)


def remediation(
    metric: Metric, notes: Sequence[str], conditions: Sequence[Condition], language: Language
) -> str:
    phrases = [_REMEDIES_BY_CONDITION[each] for each in conditions] or [_REMEDIATIONS[metric]]
    advice = pick(("；", ". "), language).join(pick(phrase, language) for phrase in phrases)
    return f"{advice} ({one_line(', '.join(notes), 300)})" if notes else advice
