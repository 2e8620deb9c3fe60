# All that other packages may use of this service.

from .decisions import (
    Classify as Classify,
    Decide as Decide,
    ErrorType as ErrorType,
    Withdraw as Withdraw,
    advisory_scores_of as advisory_scores_of,
    classify_error as classify_error,
    decide as decide,
    withdraw_decision as withdraw_decision,
)
from .error_analysis import (
    error_type_counts as error_type_counts,
    latest_corrections as latest_corrections,
    reader_checks as reader_checks,
)
from .queue import (
    QueueReason as QueueReason,
    queue_counts as queue_counts,
    queue_item as queue_item,
    queue_items as queue_items,
)
from .routes import router as router
from .rubrics import (
    ChangeRubric as ChangeRubric,
    change_rubric as change_rubric,
    merged_rubric as merged_rubric,
    rubric_at as rubric_at,
    rubric_in_force as rubric_in_force,
)
from .sampling import draw_audits as draw_audits
from .second_audits import (
    SecondOpinion as SecondOpinion,
    answer_second_audit as answer_second_audit,
    audit_agreement as audit_agreement,
    awaits_second_audit as awaits_second_audit,
)
from .service import build_service as build_service
from .sessions import (
    SESSION_LIFETIME as SESSION_LIFETIME,
    actor_of_session as actor_of_session,
    sign_in as sign_in,
    sign_out as sign_out,
)
from .tokens import (
    CreateToken as CreateToken,
    NewToken as NewToken,
    create_token as create_token,
    ensure_owner as ensure_owner,
    list_tokens as list_tokens,
    revoke_token as revoke_token,
)
