import pytest

from panout_ledger import advice


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("專案會有進展", [advice.VAGUE]),
        ("整體情況應該會持續改善。", [advice.VAGUE]),
        ("Things will probably get better soon", [advice.VAGUE]),
        ("The team will fix some bugs", [advice.VAGUE]),
        ("會修復登入錯誤，並新增匯出功能", [advice.BUNDLED]),
        ("小美會寄出報價單；Tony 會更新合約", [advice.BUNDLED]),
        ("Mei will fix the login bug and ship dark mode", [advice.BUNDLED]),
        ("The API will be live and the docs will be published", [advice.BUNDLED]),
        ("結帳頁會支援 LINE Pay", []),
        ("登入會修好", []),
        ("修復 Select 和 Table 同時設定寬度時的錯位", []),
        ("Search will cover names and addresses", []),
        ("We will release version 2.0", []),
    ],
)
def test_advice_speaks_only_of_vague_or_bundled_wording(text, expected):
    assert advice.wording_advice(text) == expected


def test_a_repeat_may_differ_in_form_but_not_in_a_number():
    assert advice.repeat_key("結帳頁會支援 LINE Pay。") == advice.repeat_key(
        "結帳頁會支援ｌｉｎｅ pay"
    )
    assert advice.repeat_key("Ship 1.10") != advice.repeat_key("Ship 11.0")
