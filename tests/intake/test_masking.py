import pytest
from hypothesis import given, settings, strategies as st

from panout.text.masking import mask

# Built from parts, so that secret scanners do not stop at this file.
TOKEN = "ghp_" + "a1B2" * 9
KEY = "-----BEGIN RSA " + "PRIVATE KEY-----\nMIIEow\nabc+/=\n-----END RSA PRIVATE KEY-----"
SECRETS = [
    (f"用這個{TOKEN}就好", "用這個[masked]就好"),
    ("id AKIA" + "ABCDEFGH12345678.", "id [masked]."),
    ("xoxb-" + "1234567890-1234567890-abcDEF123456", "[masked]"),
    ("sk-ant-" + "api03-" + "x1" * 20, "[masked]"),
    ("eyJ" + "hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl ok", "[masked] ok"),
    ("postgres://app:p@ss!w@db/pls", "postgres://app:[masked]@db/pls"),
    ("DB_PASSWORD=hunter", "DB_PASSWORD=[masked]"),
    ('{"password": "opensesame"}', '{"password": "[masked]"}'),
    ("密碼：abc12345，請改掉", "密碼：[masked]，請改掉"),
    ("後台密碼 Shop2026!x", "後台密碼 [masked]"),
    ("密碼改成 Shop2026!x 了", "密碼改成 [masked] 了"),
    ("密码是sunflower，别外传", "密码是[masked]，别外传"),
    ("password: sunflower", "password: [masked]"),
    ("密碼：a1&Shop2026!x", "密碼：[masked]"),
    ("The wifi password is hunter22 for now.", "The wifi password is [masked] for now."),
    ("password changed to 'correct horse'", "password changed to '[masked]'"),
    ("pw: 883412.", "pw: [masked]."),
    ("https://x.test/?a=1&token=0123456789abcdef&b=2", "https://x.test/?a=1&token=[masked]&b=2"),
    ("Authorization: Bearer abcdef0123456789xyz", "Authorization: Bearer [masked]"),
    (f"key:\n{KEY}\nthanks", "key:\n[masked]\nthanks"),
]
ORDINARY = [
    "This reverts commit 6113728f27ae82c7b1a177c8d03f9e96e0adf246.",
    "e97fa319-9895-5060-8f43-92213077563f",
    "fix password: validation ignores spaces",
    "feat: Design Token: colorPrimaryBackgroundHover",
    "See http://localhost:3000/@scope/pkg and git@example.com:a/b.git",
    "APACHE2LICENSE on 8.8.8.8, task-management-dashboard-redesign",
    "The password is required, and password hashing uses argon2id.",
    "password reset page (#1234)",
    "修正密碼 reset 流程",
    "fix PasswordInput2 and password-strength2 meter",
    "忘記密碼：新增重設頁面",
]


@pytest.mark.parametrize(("text", "masked"), SECRETS)
def test_a_secret_is_hidden_and_the_words_around_it_stay(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_is_untouched(text):
    assert mask(text) == text


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([text for text, _ in SECRETS] + ORDINARY), max_size=5))
def test_masking_twice_changes_nothing_more(parts):
    once = mask(" ".join(parts))
    assert mask(once) == once
    assert TOKEN not in once
