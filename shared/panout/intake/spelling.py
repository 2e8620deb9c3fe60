"""The many ways in which people spell headers and values."""

import re
import unicodedata
from collections.abc import Mapping

from panout.text.chinese import simplified
from panout.text.masking import mask

_NOT_A_LETTER = re.compile(r"[\W_]+")
_SHOWN_CHARS = 60


def fold(text: str) -> str:
    """The text without case, width, spacing, punctuation or the choice of Chinese script."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return simplified(_NOT_A_LETTER.sub("", plain)) or plain.strip()


def shown(value: object) -> str:
    """A user's value as a message may quote it: short, on one line and without secrets."""
    text = mask(str(value)[:1000])
    return repr(text if len(text) <= _SHOWN_CHARS else text[:_SHOWN_CHARS] + "…")


def spellings(**others: str) -> Mapping[str, str]:
    """Each folded spelling's meaning. Of two columns for one field, the earlier is preferred."""
    return {fold(word): name for name, words in others.items() for word in (name, *words.split())}


PREDICTION_HEADERS = spellings(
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
    review_job_id="回顧工作編號",
    probability="機率 概率 confidence 信心",
    predictor="預測者 预测者",
    predictor_version="預測者版本 预测者版本",
    tags="tag labels 標籤",
    origin="預測出處",
)

# The headers of Jira, Trello, Asana, Linear, Redmine and Notion are among these.
EVIDENCE_HEADERS = spellings(
    source_type="來源類型 證據類型 type 類型 source 來源",
    source_id="來源id 來源編號 issue_key 事务密钥 事务关键字 問題金鑰 問題關鍵字 问题密钥 議題金鑰 議題索引鍵 "
    "work_item_key 工作項目金鑰 工作项密钥 card_id task_id gid sha id 編號 key #",
    project_id="專案id 專案編號 專案代號 project project_key 项目键 项目关键字 项目密钥 專案金鑰 專案索引鍵 "
    "project_name 專案 專案名稱 項目 項目名稱 projects board_name",
    event_time="事件時間 發生時間 發生日期 timestamp time date 時間 日期",
    completed="resolved 已解決 解決日期 解決時間 resolution_date completed_at completed_on "
    "completed_date completed_time completion_date date_completed done_at done_date closed_at "
    "closed_on 完成時間 完成日期 完成日 實際完成日 實際完成日期 結案日期 关闭于 done 完成 已完成 "
    "是否完成 complete due_complete checkbox",
    status_changed="status_category_changed 狀態類別已變更 状态类别已更改 状态类别已变更",
    cancelled="canceled canceled_at cancelled_at",
    updated="updated_at updated_on last_updated last_activity_date last_modified modified_at "
    "last_edited_time last_edited 已更新 更新時間 更新日期 更新于 最後更新 上次編輯時間 最後編輯時間",
    created="created_at created_on created_time 已建立 已创建 建立時間 建立日期 创建时间 创建日期 创建于",
    text="內容 文字 證據內容 summary title card_name subject task_name message content 摘要 概要 標題 "
    "主旨 主題 訊息 任務名稱 name 名稱",
    body="description card_description 描述 說明",
    signal_type="訊號類型 信號類型",
    profile_id="profile",
    assignee="人員 person owner assigned_to assign members 負責人 经办人 受託人 被分派者 指派给",
    author="作者",
    status="狀態 state list_name",
    status_category="狀態類別 状态分类",
    resolution="解決方式 解決方案 解決結果",
    section="section/column",
    due_date="due deadline due_on 期限 到期日 截止日 截止日期 计划完成日期",
    hermes_job_id="hermes_job job_id 工作編號",
    review_id="審查id 審查編號 回顧id 回顧編號",
    url="link card_url 連結 網址",
    file="file_name file_path 檔案",
    paths="changed_paths",
    changes="diff",
    earliest="",
    day_only="",
)

RISK_TIERS = spellings(
    low="l low_risk 低 低風險 低风险",
    medium="m med mid moderate medium_risk 中 中等 中風險 中风险",
    high="h high_risk 高 高風險 高风险",
)
SIGNAL_TYPES = spellings(
    github_commit="commit git_commit github提交 提交 程式提交 程式碼提交",
    action_completed="行動完成 行動項目完成 任務完成 待辦完成 待辦事項完成",
    status_change="狀態變更 狀態改變 狀態變化 状态变更",
    message="訊息 消息",
    any="任何 任何來源 任何来源 不限",
)
SOURCE_TYPES = spellings(
    signal="訊號 信號 信号",
    action_item="action task 行動項目 待辦 待辦事項 任務",
    github_commit="commit git_commit github提交 提交 程式提交 程式碼提交",
    deliverable="交付物 交付項目 產出 成果",
    person_reflection="reflection 個人反思 反思 心得",
)
# Statuses and resolutions. What is not here is not guessed at.
STATUSES = spellings(
    done="completed complete closed resolved finished fixed shipped released delivered implemented "
    "100% 完成 已完成 完成了 做完 已做完 已結案 結案 已解決 已關閉 關閉 已結束 已修復 已修正 已交付 已發布",
    todo="open new backlog not_started not_done planned pending triage icebox ideas next up_next "
    "ready selected_for_development unresolved assigned unstarted 待辦 待辦事項 待處理 未開始 尚未開始 "
    "未完成 未解決 新建 新建立 開放 開啟 打开 規劃中 計畫中 未處理",
    in_progress="doing wip started active ongoing in_development in_review review code_review "
    "under_review testing in_testing qa in_qa feedback 進行中 處理中 正在進行 實作中 開發中 測試中 "
    "審核中 審查中 待審核 待測試 待驗收 已回應 反馈",
    reopened="重新開啟 重新打开 已重開",
    blocked="on_hold waiting paused stuck deferred postponed 卡住 受阻 暫停 擱置 等待中 延期",
    cancelled="canceled won't_do won't_fix not_planned duplicate cannot_reproduce declined "
    "rejected obsolete invalid incomplete abandoned dropped not_a_bug works_as_designed "
    "out_of_scope superseded 取消 已取消 不做 不予處理 不處理 不修復 不予修复 不會修正 重複 無法重現 无法复现 "
    "已拒絕 拒絕 過時 已過時 已廢棄 廢棄 作廢 無效 放棄",
)
TICKS: Mapping[str, bool] = {
    **dict.fromkeys(("true", "yes", "y", "v", "ok", "是", "✓", "✔", "✅", "☑", "√", "[x]"), True),
    **dict.fromkeys(("false", "no", "n", "否", "☐", "□", "⬜", "[ ]"), False),
}
