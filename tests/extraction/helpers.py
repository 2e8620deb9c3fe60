from textwrap import dedent

from panout.extraction.documents import WrittenReview, split
from panout.extraction.predictions import Extraction, Extractor
from panout.intake import ReadOptions

FRIDAY = "2026-12-18"

REVIEW = """\
# 商店週報 2026-05-24

## 本週進度
- 購物車改版已合併

## 下週預測
- 結帳頁會支援 LINE Pay（信心 75%）#金流
- 小美：下週三前寄出報價單
"""


def extracted(text, options=None, **fields):
    options = options or ReadOptions()
    review = WrittenReview(
        **{"text": dedent(text), "project_id": "shop", "predicted_at": FRIDAY} | fields
    )
    whole = Extraction()
    for document in split(review, options):
        whole.extend(Extractor(document, options, keeps_strangers=True).extract())
    return whole


def taken(text, **fields):
    return [each.prediction_text for each in extracted(text, **fields).parsed.items]


def only(item, heading="Next", **fields):
    (prediction,) = extracted(f"## {heading}\n- {item}", **fields).parsed.items
    return prediction
