"""The many ways in which people spell headers and values."""

import re
import unicodedata
from collections.abc import Mapping

from panout.masking import mask

_NOT_A_LETTER = re.compile(r"[\W_]+")
_SHOWN_CHARS = 60


def fold(text: str) -> str:
    """The text without case, width, spacing or punctuation."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold())


def shown(value: object) -> str:
    """A user's value as a message may quote it: short, on one line and without secrets."""
    text = mask(str(value)[:1000])
    return repr(text if len(text) <= _SHOWN_CHARS else text[:_SHOWN_CHARS] + "…")


def _spellings(**others: str) -> Mapping[str, str]:
    """Each folded spelling's meaning. Of two columns for one field, the earlier is preferred."""
    return {fold(word): name for name, words in others.items() for word in (name, *words.split())}


PREDICTION_HEADERS = _spellings(
    prediction_id="預測id 預測編號 预测编号 id 編號 编号",
    review_id="審查id 審查編號 回顧id 回顧編號 檢視編號 review",
    project_id="專案id 專案編號 專案代號 project project_name 專案 專案名稱 项目 項目",
    predicted_at="預測時間 預測日期 预测时间 prediction_date predicted_on created_at 建立時間",
    prediction_text="預測內容 预测内容 預測文字 prediction text claim 預測 內容",
    expected_signal_type="預期訊號類型 預期信號類型 預期訊號 預期信號 预期信号类型 "
    "expected_signal signal_type 訊號類型 信號類型 證據類型 signal 訊號",
    expected_by="預期完成日 預期完成日期 預計完成日 預計完成日期 預期日期 預期期限 deadline "
    "due_date due due_by 期限 截止日 截止日期 到期日",
    risk_tier="風險等級 風險層級 風險級別 風險分級 风险等级 risk_level risk 風險 风险",
    owner_profile_id="負責人id owner_id owner assignee 負責人 负责人",
    hermes_job_id="hermes_job job_id 工作編號",
    probability="機率 概率 confidence 信心",
    predictor="預測者 预测者",
    predictor_version="預測者版本 预测者版本",
)

# Jira's and Trello's own headers are among these. `Resolved` comes before `Updated`, because
# editing an item that is already done is no new completion.
EVIDENCE_HEADERS = _spellings(
    source_type="來源類型 證據類型 来源类型 type 類型 source 來源",
    source_id="來源id 來源編號 来源编号 issue_key card_id sha id 編號",
    project_id="專案id 專案編號 專案代號 project project_key project_name 專案 專案名稱 项目 項目",
    event_time="事件時間 發生時間 事件时间 resolved completed_at 完成時間 updated updated_at "
    "last_activity_date 更新時間 timestamp time date 時間 日期 created created_at 建立時間",
    text="內容 内容 文字 證據內容 summary title card_name message content 摘要 標題 訊息",
    body="description card_description 描述 說明",
    signal_type="訊號類型 信號類型",
    profile_id="人員 profile person assignee owner author members 負責人 作者",
    status="狀態 状态 state list_name",
    due_date="due deadline 期限 到期日 截止日 截止日期",
    hermes_job_id="hermes_job job_id 工作編號",
    review_id="審查id 審查編號 回顧id 回顧編號",
    url="link card_url 連結 網址",
    file="file_name file_path 檔案",
    paths="changed_paths",
    changes="diff",
    earliest="",
    resolution="解決方式",
)
TRACKER_HEADERS = frozenset({"issuekey", "cardid"})

RISK_TIERS = _spellings(
    low="l low_risk 低 低風險 低风险",
    medium="m med mid moderate medium_risk 中 中等 中風險 中风险",
    high="h high_risk 高 高風險 高风险",
)
SIGNAL_TYPES = _spellings(
    github_commit="commit git_commit github提交 提交 程式提交 程式碼提交",
    action_completed="行動完成 行動項目完成 任務完成 待辦完成 待辦事項完成",
    status_change="狀態變更 狀態改變 狀態變化 状态变更",
    message="訊息 消息",
    any="任何 任何來源 任何来源 不限",
)
SOURCE_TYPES = _spellings(
    signal="訊號 信號 信号",
    action_item="action task 行動項目 待辦 待辦事項 任務",
    github_commit="commit git_commit github提交 提交 程式提交 程式碼提交",
    deliverable="交付物 交付項目 產出 成果",
    person_reflection="reflection 個人反思 反思 心得",
)
STATUSES = _spellings(
    done="completed complete closed resolved finished fixed shipped released "
    "完成 已完成 已結案 結案 已解決 已關閉",
    todo="待辦 待處理 未開始 未完成",
    in_progress="doing 進行中 进行中 處理中",
    blocked="卡住 受阻",
    cancelled="canceled won't_do won't_fix not_planned duplicate cannot_reproduce declined "
    "rejected 取消 已取消 不做",
)
